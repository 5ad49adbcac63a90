#pragma once

#include "rules/core/board_size.h"
#include "rules/core/move.h"

#include <array>
#include <cstdlib>

/// The board of Puntito.
namespace puntigato::dots {

/// As in the notation: x from 1 at the left, y from 1 at the top.
struct Dot {
    int x;
    int y;

    bool isNextTo(Dot other) const { return std::abs(x - other.x) + std::abs(y - other.y) == 1; }
    bool operator==(const Dot&) const = default;
};

enum class Direction { Horizontal, Vertical };

/// Goes right or down from its dot.
struct Line {
    Dot from;
    Direction direction;

    Dot to() const {
        return direction == Direction::Horizontal ? Dot{from.x + 1, from.y} : Dot{from.x, from.y + 1};
    }
    bool operator==(const Line&) const = default;
};

/// Counted from 0, in reading order.
using Box = int;

/// What lies on the far side of a line on the edge.
inline constexpr Box outside = -1;

/// Numbers the lines and boxes of a board, and knows which touch which.
class Lattice {
public:
    explicit Lattice(BoardSize size) : m_size(size) {}

    BoardSize size() const { return m_size; }
    int lineCount() const { return horizontalCount() + m_size.width * (m_size.height - 1); }
    int boxCount() const { return (m_size.width - 1) * (m_size.height - 1); }
    bool contains(Dot dot) const;

    /// `offBoard` if either end is not on the board.
    Move move(Line line) const;
    Line line(Move move) const;
    /// The same, for two neighbours in either order.
    Move between(Dot one, Dot other) const;

    /// The box with this top left corner, or `outside`.
    Box box(Dot corner) const;
    Dot corner(Box box) const;

    /// One of the two is `outside` for a line on the edge.
    std::array<Box, 2> boxesBeside(Move move) const;
    std::array<Move, 4> sides(Box box) const;

private:
    int horizontalCount() const { return (m_size.width - 1) * m_size.height; }

    BoardSize m_size;
};

} // namespace puntigato::dots
