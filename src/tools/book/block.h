#pragma once

#include "tools/book/small_board.h"

#include <functional>

namespace puntigato::tools {

/// The values of all the positions that have one border, indexed by their set of inner lines. A border is the
/// set of the drawn lines on the edge of the board.
using Block = std::vector<std::int8_t>;

/// The borders that `SmallBoard::canonical` leaves unchanged, grouped into layers by their number of lines.
/// The layer with the most lines comes first.
std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board);

/// Computes the block of one border. It works backwards from the position with every inner line drawn, as
/// David Wilson did. `blockOf` must return the block of any canonical border that has one more line. The
/// board must have at least eight inner lines.
Block solveBlock(const SmallBoard& board, LineSet border,
                 const std::function<const Block&(LineSet)>& blockOf);

} // namespace puntigato::tools
