#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Of the moves that achieve the position's exact `value`, returns the one that leaves the opponent the
/// smallest share of best replies. `proved` is one such move, and is returned if the budget ends before any
/// other is examined.
ChainId hardestToAnswer(const Graph& graph, int value, ChainId proved, SearchContext& context);

} // namespace puntigato::dots
