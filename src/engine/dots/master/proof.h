#pragma once

#include "engine/dots/master/workshop.h"

namespace puntigato::dots {

/// How far the exact search got.
struct Proof {
    Bounds worth;
    std::optional<ChainId> move; ///< Achieves the lower bound.

    bool isExact() const { return move && worth.lower >= worth.upper; }
};

/// Narrows the bounds until they meet or the meter is spent, asking first about `firstTarget`.
Proof prove(const Graph& graph, int firstTarget, Workshop& shop);

/// Of the moves that achieve this exact worth, the one that leaves the opponent the smallest share of
/// right answers, as far as the meter allows.
ChainId hardestToAnswer(const Graph& graph, int worth, ChainId proved, Workshop& shop);

} // namespace puntigato::dots
