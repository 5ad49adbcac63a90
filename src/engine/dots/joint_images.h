#pragma once

#include "engine/dots/graph.h"
#include "rules/dots/symmetry.h"

namespace puntigato::dots {

/// A table that maps each joint to the joint that it becomes when the board is mirrored or turned in one
/// particular way.
using JointImages = std::vector<Joint>;

/// The table of joints for this symmetry. If the symmetry swaps rows and columns, the resulting joints are
/// numbered as on the transposed board.
JointImages jointImagesOf(const Lattice& lattice, Symmetry symmetry);

/// The symmetries that map this graph onto itself, other than the identity. Nearly every position has none.
std::vector<JointImages> symmetriesOf(const Graph& graph);

/// The key that the graph would have after being mirrored or turned by this symmetry.
Key keyUnderSymmetry(const JointImages& symmetry, const Graph& graph);

} // namespace puntigato::dots
