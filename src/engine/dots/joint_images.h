#pragma once

#include "engine/dots/graph.h"
#include "rules/dots/symmetry.h"

namespace puntigato::dots {

/// For one symmetry, the joint that each joint is mapped to, indexed by joint.
using JointImages = std::vector<Joint>;

/// If the symmetry transposes, the images are numbered as joints of the transposed board.
JointImages jointImagesOf(const Lattice& lattice, Symmetry symmetry);

/// The symmetries that map this graph onto itself, other than the identity. Nearly every position has none.
std::vector<JointImages> symmetriesOf(const Graph& graph);

/// The key of the graph's image under the symmetry.
Key keyIn(const JointImages& symmetry, const Graph& graph);

} // namespace puntigato::dots
