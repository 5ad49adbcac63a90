#pragma once

#include "rules/core/move.h"

#include <array>
#include <vector>

/// The 3×3 board of Tres en raya and Gato.
namespace puntigato::grid {

/// What a square holds. The first seat plays X and the second plays O. Gato uses the same values, and shows
/// them as H and C.
enum class Cell { Free, X, O };

/// The contents of the nine squares, indexed as `board[row][column]`.
using Board = std::array<std::array<Cell, 3>, 3>;

inline constexpr int squareCount = 9;

struct Square {
    int row;
    int column;

    static constexpr Square of(Move move) { return {move / 3, move % 3}; }
    constexpr Move move() const { return row * 3 + column; }
    /// The number by which players know the square: 1 to 9, in reading order.
    constexpr int number() const { return move() + 1; }
    bool operator==(const Square&) const = default;
};

inline constexpr Square centre{1, 1};

using ThreeInARow = std::array<Square, 3>;

constexpr Cell signOf(Seat seat) {
    return seat == 0 ? Cell::X : Cell::O;
}
constexpr Cell opposite(Cell sign) {
    return sign == Cell::X ? Cell::O : Cell::X;
}

/// The free squares, in reading order.
std::vector<Square> freeSquares(const Board& board);

/// Whether `sign` has three in a row.
bool victoryFor(const Board& board, Cell sign);

/// Every three in a row that `sign` has. There can be more than one, since one move can complete two.
std::vector<ThreeInARow> winningLines(const Board& board, Cell sign);

/// A copy of the board with `sign` in the square.
Board withMark(Board board, Square square, Cell sign);

} // namespace puntigato::grid
