#pragma once

#include "engine/dots/graph.h"

namespace puntigato::dots {

/// A way to turn or flip a board: the joint that each joint lands on.
using Symmetry = std::vector<Joint>;

/// The ways that leave this graph as it is, other than doing nothing. Empty for nearly every position.
std::vector<Symmetry> symmetriesOf(const Graph& graph);

/// The key that the graph has under the symmetry.
Key keyIn(const Symmetry& symmetry, const Graph& graph);

} // namespace puntigato::dots
