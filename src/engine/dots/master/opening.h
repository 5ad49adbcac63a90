#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Sorts the safe lines, the best first, for a position in which it is too early to tell who will get
/// control. The engine expects to get control, since it usually searches further than its opponent. So it
/// prefers the lines that make control worth the most boxes: those that lead to few loops and a few long
/// chains.
void rankSafeLines(const Graph& graph, std::span<ChainId> safeLines, SearchContext& context);

} // namespace puntigato::dots
