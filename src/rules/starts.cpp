#include "rules/starts.h"

#include "rules/dots/dots_position.h"

#include <algorithm>
#include <limits>
#include <span>

namespace puntigato {
namespace {

using namespace dots;
using enum Start::Kind;

/// Whether no box has three sides, so that none can be taken at once.
bool hasNoBoxOnOffer(const DotsPosition& board) {
    for (Box box = 0; box < board.lattice().boxCount(); ++box)
        if (board.sidesDrawn(box) == 3)
            return false;
    return true;
}

/// Whether the box with this top left corner is left out of the game, because it lies outside the shape (a
/// cross, a diamond and so on) that `kind` gives the board.
bool isCutAway(Start::Kind kind, Dot corner, BoardSize size) {
    const int columns = size.width - 1;
    const int rows = size.height - 1;
    // How many boxes lie between this box and the nearest edge, across and down.
    const int x = std::min(corner.x - 1, columns - corner.x);
    const int y = std::min(corner.y - 1, rows - corner.y);
    const int shorterSide = std::min(columns, rows);
    switch (kind) {
    case Cross: return x < (columns + 1) / 4 && y < (rows + 1) / 4 && shorterSide > 2;
    case Diamond: return x + y < (shorterSide - 1) / 2;
    case Frame: return std::min(x, y) >= std::max(1, (shorterSide + 1) / 4);
    case Stairs: return columns - corner.x + corner.y - 1 < shorterSide - 1;
    default: return false;
    }
}

bool isDrawnAtStart(Start::Kind kind, const Lattice& lattice, Move move) {
    const auto [from, direction] = lattice.line(move);
    if (kind == Icelandic)
        return direction == Direction::Vertical ? from.x == 1 : from.y == lattice.size().height;
    return kind == Swedish && std::ranges::count(lattice.boxesBeside(move), outside) > 0;
}

/// Returns `board` with the border lines drawn, or the boxes cut away, as `kind` requires. Returns null if
/// the board is too small for that kind. It is too small if a shape would cut no box away, if a box could be
/// taken at once, or if the game would be over already.
PositionPtr withShape(PositionPtr board, Start::Kind kind) {
    const Lattice lattice = board->as<DotsPosition>().lattice();
    for (Move line = 0; line < lattice.lineCount(); ++line)
        if (isDrawnAtStart(kind, lattice, line))
            board = board->withOwner(line, nobody);
    for (Box box = 0; box < lattice.boxCount(); ++box)
        if (isCutAway(kind, lattice.corner(box), lattice.size()))
            board = board->withOwner(lattice.lineCount() + box, nobody);
    const auto& shaped = board->as<DotsPosition>();
    const bool showsShape = kind < Cross || shaped.openBoxes() < lattice.boxCount();
    return showsShape && hasNoBoxOnOffer(shaped) && !shaped.isOver() ? board : nullptr;
}

/// All the boxes, in the order in which they are tried as handicap boxes. The boxes outside the board's shape
/// come first: they are closed already, so giving them to a player does not change the play. The boxes
/// nearest the corners come next, since they touch the fewest other boxes.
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

/// Returns the board with this box given to the favoured seat. Returns null if the seat's score would not
/// rise, or would exceed the handicap. Also returns null if a box could then be taken at once, or the game
/// would be over.
PositionPtr withHandicapBox(const Position& board, Box box, const Start& start) {
    const PositionPtr next =
        board.withOwner(board.as<DotsPosition>().lattice().lineCount() + box, start.favouredSeat);
    const int boxes = next->score(start.favouredSeat);
    return boxes > board.score(start.favouredSeat) && boxes <= start.handicap && !next->isOver() &&
                   hasNoBoxOnOffer(next->as<DotsPosition>())
               ? next
               : nullptr;
}

/// Finds ways to give the favoured seat the rest of its handicap, using only boxes from `boxes`, and appends
/// each resulting position to `placements`. Earlier boxes are tried first. It stops when `placements` has
/// `maxPlacements` elements.
void appendHandicapPlacements(const PositionPtr& board, std::span<const Box> boxes, const Start& start,
                              std::size_t maxPlacements, std::vector<PositionPtr>& placements) {
    if (board->score(start.favouredSeat) == start.handicap) {
        placements.push_back(board);
        return;
    }
    for (std::size_t index = 0; index < boxes.size() && placements.size() < maxPlacements; ++index)
        if (const PositionPtr next = withHandicapBox(*board, boxes[index], start))
            appendHandicapPlacements(next, boxes.subspan(index + 1), start, maxPlacements, placements);
}

/// Up to `maxPlacements` ways to place the handicap on the board, the preferred one first. The list is empty
/// if `board` is null.
std::vector<PositionPtr> handicapPlacementsOn(const PositionPtr& board, const Start& start,
                                              std::size_t maxPlacements) {
    std::vector<PositionPtr> placements;
    if (board)
        appendHandicapPlacements(board, boxesForHandicap(board->as<DotsPosition>()), start, maxPlacements,
                                 placements);
    return placements;
}

/// Places the handicap boxes so that they really help the favoured seat. A placement is fair if best play on
/// the remaining boxes gives that seat the same lead as it would get with no handicap. A lead of one box more
/// is fair too, since the number of remaining boxes may change from even to odd. Returns the first fair
/// placement, or else the one that is nearest to fair. If no value can be proved, it returns the first
/// placement.
PositionPtr withFairHandicap(const PositionPtr& board, const Start& start,
                             const QuickValueFunction& valueOf) {
    constexpr std::size_t maxPlacementsToTry = 40;
    const int sign = board->turn() == start.favouredSeat ? 1 : -1;
    const auto plain = valueOf(*board);
    if (!plain)
        return handicapPlacementsOn(board, start, 1).front();
    std::vector<PositionPtr> placements = handicapPlacementsOn(board, start, maxPlacementsToTry);
    // Perhaps no placement is fair by itself. So also try each placement with one extra safe line drawn. The
    // extra line changes who will have to open the first chain.
    for (const PositionPtr& placement : std::vector(placements))
        for (const Move line : placement->legalMoves())
            if (const PositionPtr next = placement->withOwner(line, nobody);
                hasNoBoxOnOffer(next->as<DotsPosition>()))
                placements.push_back(next);
    PositionPtr nearest = placements.front();
    int minMiss = std::numeric_limits<int>::max();
    for (const PositionPtr& placement : placements) {
        const auto value = minMiss > 0 ? valueOf(*placement) : std::nullopt;
        if (!value)
            break;
        const int change = sign * (*value - *plain);
        if (const int miss = change < 0 ? -2 * change : std::max(0, change - 1); miss < minMiss) {
            minMiss = miss;
            nearest = placement;
        }
    }
    return nearest;
}

/// Draws 30% of the free lines at random, using only safe lines, which give no box a third side. It draws
/// fewer if the safe lines run out.
PositionPtr withRandomSafeLines(PositionPtr board, Random& random) {
    std::vector<Move> free = board->legalMoves();
    for (auto wanted = free.size() * 3 / 10; wanted > 0 && !free.empty();) {
        const auto line = free.begin() + random.below(static_cast<int>(free.size()));
        if (const PositionPtr next = board->withOwner(*line, nobody);
            hasNoBoxOnOffer(next->as<DotsPosition>())) {
            board = next;
            --wanted;
        }
        free.erase(line);
    }
    return board;
}

} // namespace

bool fitsBoard(const Start& start, BoardSize board) {
    const Table table{Game::Puntito, board, start.favouredSeat + 1, 0};
    return !handicapPlacementsOn(withShape(startOf(table), start.kind), start, 1).empty();
}

PositionPtr startOf(const Table& table, const Start& start, Random& random,
                    const QuickValueFunction& valueOf) {
    const PositionPtr board = withShape(startOf(table), start.kind);
    // With random lines, put the handicap's boxes in the first place that fits. Looking for a fair placement
    // would be useless, since the lines that are drawn afterwards change the position's value.
    if (start.kind == RandomLines)
        return withRandomSafeLines(handicapPlacementsOn(board, start, 1).front(), random);
    return valueOf && start.handicap > 0 && table.seats == 2 ? withFairHandicap(board, start, valueOf)
                                                             : handicapPlacementsOn(board, start, 1).front();
}

} // namespace puntigato
