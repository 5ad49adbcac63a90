#include "rules/grid/board.h"

#include <algorithm>

namespace puntigato::grid {
namespace {

constexpr ThreeInARow threeInARowFrom(Move first, int step) {
    return {Square::of(first), Square::of(first + step), Square::of(first + 2 * step)};
}

constexpr std::array allThreeInARows{threeInARowFrom(0, 1), threeInARowFrom(3, 1), threeInARowFrom(6, 1),
                                     threeInARowFrom(0, 3), threeInARowFrom(1, 3), threeInARowFrom(2, 3),
                                     threeInARowFrom(0, 4), threeInARowFrom(2, 2)};

} // namespace

std::vector<Square> freeSquares(const Board& board) {
    std::vector<Square> squares;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            if (board[row][column] == Cell::Free)
                squares.push_back({row, column});
    return squares;
}

bool victoryFor(const Board& board, Cell sign) {
    return !winningLines(board, sign).empty();
}

std::vector<ThreeInARow> winningLines(const Board& board, Cell sign) {
    std::vector<ThreeInARow> won;
    for (const ThreeInARow& three : allThreeInARows)
        if (std::ranges::all_of(three,
                                [&](Square square) { return board[square.row][square.column] == sign; }))
            won.push_back(three);
    return won;
}

Board withMark(Board board, Square square, Cell sign) {
    board[square.row][square.column] = sign;
    return board;
}

} // namespace puntigato::grid
