#include "rules/starts.h"

#include "rules/dots/dots_position.h"

#include <algorithm>
#include <limits>
#include <span>

namespace puntigato {
namespace {

using namespace dots;
using enum Start::Kind;

bool offersNothing(const DotsPosition& board) {
    for (Box box = 0; box < board.lattice().boxCount(); ++box)
        if (board.sidesDrawn(box) == 3)
            return false;
    return true;
}

bool isCutAway(Start::Kind kind, Dot corner, BoardSize size) {
    const int columns = size.width - 1;
    const int rows = size.height - 1;
    // In boxes, from the nearest edge.
    const int x = std::min(corner.x - 1, columns - corner.x);
    const int y = std::min(corner.y - 1, rows - corner.y);
    const int least = std::min(columns, rows);
    switch (kind) {
    case Cross: return x < (columns + 1) / 4 && y < (rows + 1) / 4 && least > 2;
    case Diamond: return x + y < (least - 1) / 2;
    case Frame: return std::min(x, y) >= std::max(1, (least + 1) / 4);
    case Stairs: return columns - corner.x + corner.y - 1 < least - 1;
    default: return false;
    }
}

bool isDrawn(Start::Kind kind, const Lattice& lattice, Move move) {
    const auto [from, direction] = lattice.line(move);
    if (kind == Icelandic)
        return direction == Direction::Vertical ? from.x == 1 : from.y == lattice.size().height;
    return kind == Swedish && std::ranges::count(lattice.boxesBeside(move), outside) > 0;
}

/// Null if the board is too small to show the shape.
PositionPtr outline(PositionPtr board, Start::Kind kind) {
    const Lattice lattice = board->as<DotsPosition>().lattice();
    for (Move line = 0; line < lattice.lineCount(); ++line)
        if (isDrawn(kind, lattice, line))
            board = board->with(line, nobody);
    for (Box box = 0; box < lattice.boxCount(); ++box)
        if (isCutAway(kind, lattice.corner(box), lattice.size()))
            board = board->with(lattice.lineCount() + box, nobody);
    const auto& shaped = board->as<DotsPosition>();
    const bool showsShape = kind < Cross || shaped.openBoxes() < lattice.boxCount();
    return showsShape && offersNothing(shaped) && !shaped.isOver() ? board : nullptr;
}

/// Boxes that are cut away come first, since they change nothing in the play, and then the corners, which
/// touch the fewest boxes.
std::vector<Box> boxesForHandicap(const DotsPosition& board) {
    const Lattice& lattice = board.lattice();
    std::vector<Box> boxes(lattice.boxCount());
    std::ranges::generate(boxes, [next = 0]() mutable { return next++; });
    std::ranges::stable_sort(boxes, std::greater(), [&](Box box) {
        const auto [x, y] = lattice.corner(box);
        return std::pair(board.boxOwner(box).has_value(),
                         std::abs(2 * x - lattice.size().width) + std::abs(2 * y - lattice.size().height));
    });
    return boxes;
}

/// Null if that would give too many boxes, offer one or end the game.
PositionPtr withBox(const Position& board, Box box, const Start& start) {
    const PositionPtr next = board.with(board.as<DotsPosition>().lattice().lineCount() + box, start.favoured);
    const int boxes = next->score(start.favoured);
    return boxes > board.score(start.favoured) && boxes <= start.handicap && !next->isOver() &&
                   offersNothing(next->as<DotsPosition>())
               ? next
               : nullptr;
}

/// Appends the ways to complete the handicap with some of these boxes, the earliest first, until there are
/// `most`.
void listPlacements(const PositionPtr& board, std::span<const Box> boxes, const Start& start,
                    std::size_t most, std::vector<PositionPtr>& placements) {
    if (board->score(start.favoured) == start.handicap)
        return placements.push_back(board);
    for (std::size_t index = 0; index < boxes.size() && placements.size() < most; ++index)
        if (const PositionPtr next = withBox(*board, boxes[index], start))
            listPlacements(next, boxes.subspan(index + 1), start, most, placements);
}

/// The first `most` of them.
std::vector<PositionPtr> placementsOn(const PositionPtr& board, const Start& start, std::size_t most) {
    std::vector<PositionPtr> placements;
    if (board)
        listPlacements(board, boxesForHandicap(board->as<DotsPosition>()), start, most, placements);
    return placements;
}

/// The first placement that leaves the rest of the game worth what it was to the favoured seat, or one more,
/// as parity may require. Each box then helps. Failing that it is the nearest, and with no proof the first.
PositionPtr withFairHandicap(const PositionPtr& board, const Start& start, const QuickValue& valueOf) {
    constexpr std::size_t mostPlacements = 40;
    const int sign = board->turn() == start.favoured ? 1 : -1;
    const auto plain = valueOf(*board);
    if (!plain)
        return placementsOn(board, start, 1).front();
    std::vector<PositionPtr> placements = placementsOn(board, start, mostPlacements);
    // A safe line more changes whose turn it is to open, where no placement alone will do.
    for (const PositionPtr& placement : std::vector(placements))
        for (const Move line : placement->legalMoves())
            if (const PositionPtr next = placement->with(line, nobody);
                offersNothing(next->as<DotsPosition>()))
                placements.push_back(next);
    PositionPtr nearest = placements.front();
    int leastMiss = std::numeric_limits<int>::max();
    for (const PositionPtr& placement : placements) {
        const auto value = leastMiss > 0 ? valueOf(*placement) : std::nullopt;
        if (!value)
            break;
        const int change = sign * (*value - *plain);
        if (const int miss = change < 0 ? -2 * change : std::max(0, change - 1); miss < leastMiss) {
            leastMiss = miss;
            nearest = placement;
        }
    }
    return nearest;
}

/// Three lines in ten, or as many of them as are safe.
PositionPtr withSafeLines(PositionPtr board, Random& random) {
    std::vector<Move> free = board->legalMoves();
    for (auto wanted = free.size() * 3 / 10; wanted > 0 && !free.empty();) {
        const auto line = free.begin() + random.below(static_cast<int>(free.size()));
        if (const PositionPtr next = board->with(*line, nobody); offersNothing(next->as<DotsPosition>())) {
            board = next;
            --wanted;
        }
        free.erase(line);
    }
    return board;
}

} // namespace

bool fits(const Start& start, BoardSize board) {
    const Table table{Game::Puntito, board, start.favoured + 1, 0};
    return !placementsOn(outline(startOf(table), start.kind), start, 1).empty();
}

PositionPtr startOf(const Table& table, const Start& start, Random& random, const QuickValue& valueOf) {
    const PositionPtr board = outline(startOf(table), start.kind);
    if (start.kind == Short) // Its lines would undo whatever was proved.
        return withSafeLines(placementsOn(board, start, 1).front(), random);
    return valueOf && start.handicap > 0 && table.seats == 2 ? withFairHandicap(board, start, valueOf)
                                                             : placementsOn(board, start, 1).front();
}

} // namespace puntigato
