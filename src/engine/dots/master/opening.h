#pragma once

#include "engine/dots/master/workshop.h"

namespace puntigato::dots {

/// Chooses among safe lines while the fight for control is out of sight. Whoever sees further usually
/// wins that fight, so this raises its prize: it works against loops, and for few and long chains.
ChainId openingMove(const Graph& graph, const std::vector<ChainId>& safeLines, Workshop& shop);

} // namespace puntigato::dots
