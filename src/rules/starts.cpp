#include "rules/starts.h"

#include "rules/dots/dots_position.h"

#include <algorithm>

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

/// The corners go first, since they touch the fewest boxes. Null if they do not all fit.
PositionPtr withHandicap(PositionPtr board, const Start& start) {
    const Lattice lattice = board->as<DotsPosition>().lattice();
    std::vector<Box> boxes(lattice.boxCount());
    std::ranges::generate(boxes, [next = 0]() mutable { return next++; });
    std::ranges::stable_sort(boxes, std::greater(), [&](Box box) {
        const auto [x, y] = lattice.corner(box);
        return std::abs(2 * x - lattice.size().width) + std::abs(2 * y - lattice.size().height);
    });
    for (const Box box : boxes) {
        if (board->as<DotsPosition>().boxOwner(box))
            continue;
        const PositionPtr next = board->with(lattice.lineCount() + box, start.favoured);
        if (next->score(start.favoured) <= start.handicap && offersNothing(next->as<DotsPosition>()))
            board = next;
    }
    return board->score(start.favoured) == start.handicap && !board->isOver() ? board : nullptr;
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

PositionPtr fixedPartOf(const Table& table, const Start& start) {
    const PositionPtr board = outline(startOf(table), start.kind);
    return board ? withHandicap(board, start) : nullptr;
}

} // namespace

bool fits(const Start& start, BoardSize board) {
    return fixedPartOf({Game::Puntito, board, start.favoured + 1, 0}, start) != nullptr;
}

PositionPtr startOf(const Table& table, const Start& start, Random& random) {
    const PositionPtr board = fixedPartOf(table, start);
    return start.kind == Short ? withSafeLines(board, random) : board;
}

} // namespace puntigato
