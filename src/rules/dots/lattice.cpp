#include "rules/dots/lattice.h"

#include <algorithm>

namespace puntigato::dots {

using enum Direction;

bool Lattice::contains(Dot dot) const {
    return dot.x >= 1 && dot.x <= m_size.width && dot.y >= 1 && dot.y <= m_size.height;
}

// The horizontal lines are numbered first and then the vertical ones, each in reading order.
Move Lattice::move(Line line) const {
    if (!contains(line.from) || !contains(line.to()))
        return offBoard;
    const auto [x, y] = line.from;
    if (line.direction == Horizontal)
        return (y - 1) * (m_size.width - 1) + x - 1;
    return horizontalLineCount() + (y - 1) * m_size.width + x - 1;
}

Line Lattice::line(Move move) const {
    if (move < horizontalLineCount())
        return {{move % (m_size.width - 1) + 1, move / (m_size.width - 1) + 1}, Horizontal};
    const int index = move - horizontalLineCount();
    return {{index % m_size.width + 1, index / m_size.width + 1}, Vertical};
}

Move Lattice::between(Dot one, Dot other) const {
    return move(
        {{std::min(one.x, other.x), std::min(one.y, other.y)}, one.y == other.y ? Horizontal : Vertical});
}

Box Lattice::box(Dot corner) const {
    if (!contains(corner) || !contains({corner.x + 1, corner.y + 1}))
        return outside;
    return (corner.y - 1) * (m_size.width - 1) + corner.x - 1;
}

Dot Lattice::corner(Box box) const {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a board is at least two dots wide.
    return {box % (m_size.width - 1) + 1, box / (m_size.width - 1) + 1};
}

std::array<Box, 2> Lattice::boxesBeside(Move move) const {
    const auto [from, direction] = line(move);
    return {box(direction == Horizontal ? Dot{from.x, from.y - 1} : Dot{from.x - 1, from.y}), box(from)};
}

std::array<Move, 4> Lattice::sides(Box box) const {
    const auto [x, y] = corner(box);
    return {move({{x, y}, Horizontal}), move({{x, y + 1}, Horizontal}), move({{x, y}, Vertical}),
            move({{x + 1, y}, Vertical})};
}

} // namespace puntigato::dots
