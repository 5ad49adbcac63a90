#pragma once

#include "engine/dots/neural/network.h"

namespace puntigato::dots {

/// The parameters are kept as whole numbers, in units of one over this.
inline constexpr float parameterScale = 512;

/// What `train-network` made. docs/contributors/neural-networks.md says how.
std::span<const Row> trainedParameters(NetworkKind kind);

/// Whether whoever gets control is nearly sure to win. If not, the game is close.
bool isControlDecisive(const Graph& graph);
/// The trained network for positions like this.
Network networkFor(const Graph& graph);

/// Whether the training had positions like this. Of any other, the network's word is worth nothing.
bool isFamiliar(const Graph& graph);

} // namespace puntigato::dots
