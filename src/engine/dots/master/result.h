#pragma once

#include "engine/dots/graph.h"

namespace puntigato::dots {

/// The move that a search chose in a position with no box on offer.
struct SearchResult {
    ChainId move = 0;
    /// The position's value for the mover, if the search has an estimate or a proof.
    std::optional<double> value{};
    bool exact = false; ///< Whether the value is proved, and the move achieves it.
};

} // namespace puntigato::dots
