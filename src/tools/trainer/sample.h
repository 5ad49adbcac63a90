#pragma once

#include "engine/dots/neural/features.h"

namespace puntigato::tools {

/// A training example: a position, and the outputs that the network should give for it.
struct TrainingSample {
    /// The probability that the policy should give to one move.
    struct MoveProbability {
        int chain; ///< The chain's index in `Graph::chains`.
        float share;
    };

    dots::Features features;
    dots::Row value; ///< The probability of each value, as in `ValueForecast::probabilities`.
    std::vector<MoveProbability> policy; ///< One element for each move worth trying.
};

} // namespace puntigato::tools
