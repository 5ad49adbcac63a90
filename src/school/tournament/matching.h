#pragma once

#include <array>
#include <bitset>

/// Maximum matchings in a general graph, by Edmonds' blossom algorithm.
namespace puntigato::matching {

inline constexpr int mostVertices = 64;

using Vertices = std::bitset<mostVertices>;
/// The neighbours of each vertex. It is symmetric, and has no loops.
using Graph = std::array<Vertices, mostVertices>;

/// The most pairs of neighbours that these vertices make, with none in two.
int mostPairs(const Graph& graph, Vertices among);

} // namespace puntigato::matching
