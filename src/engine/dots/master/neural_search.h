#pragma once

#include "engine/dots/master/tree.h"

namespace puntigato::dots {

/// Runs a `MonteCarloTree` search with the trained network that suits the position. The tree is kept between
/// calls, and may use up to `bytes` of memory. Only one thread may use an instance at a time.
class NeuralSearch {
public:
    /// What a search found: the probability of each value of the position, and the ranked moves.
    struct Report {
        ValueForecast forecast;
        std::vector<MonteCarloTree::MoveReport> options; ///< The moves, the best first.
    };

    explicit NeuralSearch(std::size_t bytes) : m_bytes(bytes) {}

    /// Searches until the budget is spent or the tree is full. Even with no budget, it reports the network's
    /// prediction for the position. The graph must have a chain. `lead` is the mover's score less the
    /// opponent's.
    Report search(const Graph& graph, int lead, TranspositionTables& tables, SearchLimits& limits);

    bool isFull() const { return m_tree && m_tree->bytes() >= m_bytes; }
    /// Drops the part of the tree that cannot be reached from this position. On a large board it drops the
    /// whole tree.
    void advanceTo(const Graph& graph);

private:
    std::optional<MonteCarloTree> m_tree;
    std::size_t m_bytes;
};

} // namespace puntigato::dots
