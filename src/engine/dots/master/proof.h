#pragma once

#include "engine/dots/master/workshop.h"

namespace puntigato::dots {

/// How far the exact search has got.
struct Proof {
    /// The lower bound starts out of reach, so that the bounds cannot meet without a move.
    explicit Proof(const Graph& graph) : worth{-graph.boxes() - 2, graph.boxes()} {}

    bool isExact() const { return move && worth.lower >= worth.upper; }

    Bounds worth;
    std::optional<ChainId> move; ///< Achieves the lower bound.
};

/// Narrows the bounds until they meet or the meter is spent, asking first about `firstTarget`.
void narrow(Proof& proof, const Graph& graph, int firstTarget, Workshop& shop);

/// Tries to prove that one of the hopes reaches the target, in their order. Those that fall short are
/// removed, so that when the meter is spent the first is the one that has held out.
void testHopes(Proof& proof, const Graph& graph, std::vector<ChainId>& hopes, int target, Workshop& shop);

/// Of the moves that achieve this exact worth, the one that leaves the opponent the smallest share of
/// right answers, as far as the meter allows.
ChainId hardestToAnswer(const Graph& graph, int worth, ChainId proved, Workshop& shop);

} // namespace puntigato::dots
