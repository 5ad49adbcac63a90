#pragma once

#include "engine/dots/graph.h"
#include "engine/dots/search/bounds.h"

namespace puntigato::dots {

/// Bounds on the value of an ending, which is a position with only long chains and loops. They are found by
/// counting, without a search.
Bounds boundsOfEnding(const Graph& graph);

} // namespace puntigato::dots
