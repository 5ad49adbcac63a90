#pragma once

#include "rules/grid/board.h"
#include "rules/random.h"

/// The machine players of the 3×3 games. Each moves for `sign`, and picks at random among the squares that it
/// rates best.
namespace puntigato::grid {

/// The value of the board with perfect play for `sign`, who is to move: positive for a win, 0 for a draw and
/// negative for a loss. An earlier win is worth more.
int perfectPlayValue(const Board& board, Cell sign);

/// Plays a random free square, even when it could win. The machine of Tres en raya plays this way.
Square machineMove(const Board& board, Cell sign, Random& random);

/// Wins at once if it can, and never blocks on purpose. The machine of Gato plays this way.
Square opportunistMove(const Board& board, Cell sign, Random& random);

/// Wins at once if it can, or else blocks.
Square carefulMove(const Board& board, Cell sign, Random& random);

/// Never loses, and wins as soon as it can.
Square perfectMove(const Board& board, Cell sign, Random& random);

} // namespace puntigato::grid
