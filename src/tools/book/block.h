#pragma once

#include "tools/book/small_board.h"

#include <functional>

namespace puntigato::tools {

/// The exact values of all the positions that have the same border. A border is the set of lines that are
/// drawn on the edge of the board. The index of a position is the `LineSet` of its drawn inner lines.
using ValueBlock = std::vector<std::int8_t>;

/// Lists every possible border, that is, every set of drawn lines on the edge of the board. Of the borders
/// that are mirror images or rotations of each other, only the one that `SmallBoard::canonical` returns is
/// listed. Each inner vector is a layer, which holds the borders with the same number of lines. The layer
/// with the most lines comes first.
std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board);

/// Computes the values of all the positions with this border. It works backwards from the position with every
/// inner line drawn, as David Wilson did in his analysis of Dots and Boxes. It calls `solvedBlockOf` to get
/// the values for borders with one more line, and passes them in the form that `SmallBoard::canonical`
/// returns. The board must have at least eight inner lines.
ValueBlock solveBlock(const SmallBoard& board, LineSet border,
                      const std::function<const ValueBlock&(LineSet)>& solvedBlockOf);

} // namespace puntigato::tools
