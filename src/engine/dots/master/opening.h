#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Sorts the safe lines, the best first, for a position in which it is too early to tell who will get
/// control. The player who searches further usually gets it, so the best lines are those that make control
/// worth the most: they work against loops, and towards a few long chains.
void rankOpenings(const Graph& graph, std::span<ChainId> safeLines, SearchContext& context);

} // namespace puntigato::dots
