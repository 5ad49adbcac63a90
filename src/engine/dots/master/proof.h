#pragma once

#include "engine/dots/master/result.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// What the exact search has proved so far about a position.
struct Proof {
    /// The lower bound starts below every possible value. So the bounds cannot meet, and the proof cannot
    /// count as exact, until a move has been found.
    explicit Proof(const Graph& graph) : value{-graph.boxes() - 2, graph.boxes()} {}

    bool isExact() const { return move && value.lower >= value.upper; }
    /// Returns the move to play: either the one that the exact search found, or the one in `estimate`. The
    /// estimate's move is chosen only if the other is not known to win and the estimate promises more. The
    /// returned value is clamped to the proved bounds. `winningValue` is the least value that wins the game.
    SearchResult combineWithEstimate(SearchResult estimate, int winningValue) const;

    Bounds value;
    std::optional<ChainId> move; ///< A move that achieves the lower bound.
};

/// Runs MTD(f): null-window searches narrow the proof's bounds until they meet or the budget is spent. The
/// first search tests whether the value reaches `firstTarget`.
void mtdf(Proof& proof, const Graph& graph, int firstTarget, SearchContext& context);

/// Tests the candidates in order, until one is proved to have a value of at least `target`. That move is
/// recorded in `proof`. Each candidate that is proved to fall short is removed from `candidates`. If the
/// budget runs out, the candidate that was being tested stays at the front.
void testCandidates(Proof& proof, const Graph& graph, std::vector<ChainId>& candidates, int target,
                    SearchContext& context);

/// Estimates whether a search of a few times this many nodes would prove the position.
bool isProofInReach(const Graph& graph, std::int64_t nodes);

} // namespace puntigato::dots
