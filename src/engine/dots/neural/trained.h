#pragma once

#include "engine/dots/neural/network.h"

namespace puntigato::dots {

/// The `.inc` files store each of the network's parameters as an integer: the parameter times this factor.
inline constexpr float parameterScale = 512;

/// The parameters that `train-network` produced, as docs/contributors/neural-networks.md describes.
std::span<const Row> trainedParameters(NetworkKind kind);

/// Whether so many boxes are open that whoever gets control is nearly sure to win. Any other game is called
/// close.
bool isControlDecisive(const Graph& graph);
/// The trained network that suits this position.
Network networkFor(const Graph& graph);

/// Whether the position is no larger than those that the networks were trained on. For a larger position
/// their predictions are worthless.
bool isWithinTrainedSizes(const Graph& graph);

} // namespace puntigato::dots
