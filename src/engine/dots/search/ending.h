#pragma once

#include "engine/dots/graph.h"
#include "engine/dots/search/bounds.h"

namespace puntigato::dots {

/// The value of a position with only long chains and loops, as far as counting can tell.
Bounds boundsOfEnding(const Graph& graph);

} // namespace puntigato::dots
