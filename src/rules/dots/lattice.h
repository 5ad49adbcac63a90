#pragma once

#include "rules/core/board_size.h"
#include "rules/core/move.h"

#include <array>
#include <cstdlib>

/// The board of Puntito.
namespace puntigato::dots {

/// A dot's coordinates, as in the notation: x counts from 1 at the left, and y from 1 at the top.
struct Dot {
    int x;
    int y;

    bool isNextTo(Dot other) const { return std::abs(x - other.x) + std::abs(y - other.y) == 1; }
    bool operator==(const Dot&) const = default;
};

enum class Direction { Horizontal, Vertical };

/// A line between two neighbouring dots. It goes right or down from the dot `from`.
struct Line {
    Dot from;
    Direction direction;

    Dot to() const {
        return direction == Direction::Horizontal ? Dot{from.x + 1, from.y} : Dot{from.x, from.y + 1};
    }
    bool operator==(const Line&) const = default;
};

/// The number of a box, counted from 0 in reading order.
using Box = int;

/// A special `Box` for the area beyond the edge of the board. A line on the edge has a real box on one side,
/// and `outside` on the other.
inline constexpr Box outside = -1;

/// The geometry of a Puntito board: it numbers the lines and the boxes, and tells which lines border which
/// boxes.
class Lattice {
public:
    explicit Lattice(BoardSize size) : m_size(size) {}

    BoardSize size() const { return m_size; }
    int lineCount() const { return horizontalLineCount() + m_size.width * (m_size.height - 1); }
    int boxCount() const { return (m_size.width - 1) * (m_size.height - 1); }
    bool contains(Dot dot) const;

    /// The number of the line, or `offBoard` if either of its ends is not on the board.
    Move move(Line line) const;
    Line line(Move move) const;
    /// The number of the line that joins two neighbouring dots, given in either order, or `offBoard`.
    Move between(Dot one, Dot other) const;

    /// The box with this top left corner, or `outside`.
    Box box(Dot corner) const;
    /// The dot at the top left corner of the box.
    Dot corner(Box box) const;

    /// The boxes on the two sides of a line. For a line on the edge, one of them is `outside`.
    std::array<Box, 2> boxesBeside(Move move) const;
    /// The top, bottom, left and right sides of the box, in that order.
    std::array<Move, 4> sides(Box box) const;

private:
    int horizontalLineCount() const { return (m_size.width - 1) * m_size.height; }

    BoardSize m_size;
};

} // namespace puntigato::dots
