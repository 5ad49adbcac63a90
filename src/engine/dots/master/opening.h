#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Puts the best safe lines first, while the fight for control is out of sight. Whoever sees further usually
/// wins that fight, so this raises its prize: it works against loops, and for few and long chains.
void rankOpenings(const Graph& graph, std::span<ChainId> safeLines, SearchContext& context);

} // namespace puntigato::dots
