#pragma once

#include "engine/dots/graph.h"

namespace puntigato::dots {

/// A way to turn or flip a board: the joint that each joint lands on.
using Mirror = std::vector<Joint>;

/// The ways that leave this graph as it is, other than doing nothing. Empty for nearly every position.
std::vector<Mirror> symmetriesOf(const Graph& graph);

/// The key that the graph has in the mirror.
Key keyIn(const Mirror& mirror, const Graph& graph);

} // namespace puntigato::dots
