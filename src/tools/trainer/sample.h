#pragma once

#include "engine/dots/neural/features.h"

namespace puntigato::tools {

/// A position, and what the network should say of it.
struct Sample {
    struct Share {
        int chain; ///< Its place in the graph's order.
        float share;
    };

    dots::Features features;
    dots::Row value;           ///< The shares of a forecast.
    std::vector<Share> policy; ///< For each move worth trying.
};

} // namespace puntigato::tools
