#pragma once

#include "engine/dots/graph.h"
#include "rules/dots/symmetry.h"

namespace puntigato::dots {

/// The joint that each joint lands on under one symmetry.
using JointImages = std::vector<Joint>;

/// If the symmetry transposes, they are joints of the transposed board.
JointImages jointImagesOf(const Lattice& lattice, Symmetry symmetry);

/// The symmetries that leave this graph as it is, other than doing nothing. Empty for nearly every position.
std::vector<JointImages> symmetriesOf(const Graph& graph);

/// The key that the graph has under the symmetry.
Key keyIn(const JointImages& symmetry, const Graph& graph);

} // namespace puntigato::dots
