#pragma once

#include "tools/book/small_board.h"

#include <functional>

namespace puntigato::tools {

/// The values of all the positions with one border, by their inner lines.
using Block = std::vector<std::int8_t>;

/// The borders that are canonical, in layers by their number of lines, the fullest first.
std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board);

/// Works backwards from the position with every inner line, as David Wilson did. `blockOf` must give the
/// block of any canonical border with one line more. The board must have at least eight inner lines.
Block solveBlock(const SmallBoard& board, LineSet border,
                 const std::function<const Block&(LineSet)>& blockOf);

} // namespace puntigato::tools
