#pragma once

#include <array>
#include <bitset>

/// Maximum matchings in a general graph, by Edmonds' blossom algorithm.
namespace puntigato::matching {

inline constexpr int maxVertices = 64;

using Vertices = std::bitset<maxVertices>;
/// The neighbours of each vertex. The graph must be symmetric, and no vertex may be its own neighbour.
using Graph = std::array<Vertices, maxVertices>;

/// The size of a maximum matching: the most pairs of neighbours that the vertices in `among` can form, with
/// no vertex in two pairs.
int maximumMatchingSize(const Graph& graph, Vertices among);

} // namespace puntigato::matching
