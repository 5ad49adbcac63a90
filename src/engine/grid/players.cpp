#include "engine/grid/players.h"

#include "engine/core/best_of.h"

#include <algorithm>

namespace puntigato::grid {
namespace {

bool wins(const Board& board, Square square, Cell sign) {
    return victoryFor(with(board, square, sign), sign);
}

/// What playing the square is worth to `sign`: positive for a win, and more for an earlier one.
/// The value is exact when it lies strictly between `alpha` and `beta`.
int value(const Board& board, Square square, Cell sign, int alpha, int beta) {
    const Board next = with(board, square, sign);
    const std::vector<Square> replies = freeSquares(next);
    if (victoryFor(next, sign))
        return 1 + static_cast<int>(replies.size());
    if (replies.empty())
        return 0;
    for (const Square reply : replies) {
        beta = std::min(beta, -value(next, reply, opposite(sign), -beta, -alpha));
        if (beta <= alpha)
            break;
    }
    return beta;
}

} // namespace

Square machineMove(const Board& board, Cell /*sign*/, Random& random) {
    return random.pick(freeSquares(board));
}

Square opportunistMove(const Board& board, Cell sign, Random& random) {
    return random.pick(
        bestOf(freeSquares(board), [&](Square square) { return wins(board, square, sign) ? 1 : 0; }));
}

Square carefulMove(const Board& board, Cell sign, Random& random) {
    return random.pick(bestOf(freeSquares(board), [&](Square square) {
        if (wins(board, square, sign))
            return 2;
        return wins(board, square, opposite(sign)) ? 1 : 0;
    }));
}

Square perfectMove(const Board& board, Cell sign, Random& random) {
    return random.pick(bestOf(freeSquares(board), [&](Square square) {
        return value(board, square, sign, -squareCount, squareCount);
    }));
}

} // namespace puntigato::grid
