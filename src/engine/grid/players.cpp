#include "engine/grid/players.h"

#include "engine/core/best_of.h"

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace puntigato::grid {
namespace {

bool completesRow(const Board& board, Square square, Cell sign) {
    return victoryFor(withMark(board, square, sign), sign);
}

/// The board as a number in base 3. A digit is 0 for a free square, 2 for `sign` and 1 for its opponent, so
/// the code is the same whichever of X and O is to move. `perfectPlayValue` uses it as an index into its
/// cache.
int base3CodeOf(const Board& board, Cell sign) {
    int code = 0;
    for (const auto& row : board)
        for (const Cell cell : row)
            code = 3 * code + (cell == Cell::Free ? 0 : 1) + (cell == sign ? 1 : 0);
    return code;
}

} // namespace

int perfectPlayValue(const Board& board, Cell sign) {
    constexpr int boardCodeCount = 19'683;
    constexpr int offset = 16; // Makes every stored value positive, so that 0 means not known yet.
    static std::array<std::atomic<std::uint8_t>, boardCodeCount> cachedValues;
    auto& known = cachedValues.at(base3CodeOf(board, sign));
    if (known != 0)
        return known - offset;
    const std::vector<Square> free = freeSquares(board);
    int best = -1 - static_cast<int>(free.size());
    if (!victoryFor(board, opposite(sign))) {
        best = free.empty() ? 0 : best;
        for (const Square square : free)
            best = std::max(best, -perfectPlayValue(withMark(board, square, sign), opposite(sign)));
    }
    known = static_cast<std::uint8_t>(best + offset);
    return best;
}

Square machineMove(const Board& board, Cell /*sign*/, Random& random) {
    return random.pick(freeSquares(board));
}

Square opportunistMove(const Board& board, Cell sign, Random& random) {
    return random.pick(
        bestOf(freeSquares(board), [&](Square square) { return completesRow(board, square, sign) ? 1 : 0; }));
}

Square carefulMove(const Board& board, Cell sign, Random& random) {
    return random.pick(bestOf(freeSquares(board), [&](Square square) {
        if (completesRow(board, square, sign))
            return 2;
        return completesRow(board, square, opposite(sign)) ? 1 : 0;
    }));
}

Square perfectMove(const Board& board, Cell sign, Random& random) {
    return random.pick(bestOf(freeSquares(board), [&](Square square) {
        return -perfectPlayValue(withMark(board, square, sign), opposite(sign));
    }));
}

} // namespace puntigato::grid
