#pragma once

#include "engine/dots/graph.h"

namespace puntigato::dots {

/// Both ends included.
struct Bounds {
    int lower;
    int upper;
};

/// What a position with only long chains and loops is worth, as far as counting can tell.
Bounds boundsOfEnding(const Graph& graph);

} // namespace puntigato::dots
