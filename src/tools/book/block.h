#pragma once

#include "tools/book/small_board.h"

#include <functional>

namespace puntigato::tools {

/// A block of values: the exact value of every position that has one border, indexed by the position's set of
/// drawn inner lines. A border is the set of the drawn lines on the edge of the board.
using ValueBlock = std::vector<std::int8_t>;

/// All the sets of drawn border lines, with only one of each group of mirror images (the one that
/// `SmallBoard::canonical` returns). They are grouped into layers by their number of lines, the layer with
/// the most lines first.
std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board);

/// Computes the block of one border. It works backwards from the position with every inner line drawn, as
/// David Wilson did. `blockOf` must return the block of any canonical border that has one more line. The
/// board must have at least eight inner lines.
ValueBlock solveBlock(const SmallBoard& board, LineSet border,
                      const std::function<const ValueBlock&(LineSet)>& blockOf);

} // namespace puntigato::tools
