#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Of the moves that achieve the position's exact `value`, returns the one after which the smallest fraction
/// of the opponent's replies are best. `proved` must be a move that achieves `value`. It is returned if the
/// budget ends before any move has been examined.
ChainId moveHardestToAnswer(const Graph& graph, int value, ChainId proved, SearchContext& context);

} // namespace puntigato::dots
