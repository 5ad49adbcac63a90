#pragma once

#include "engine/dots/master/tree.h"

namespace puntigato::dots {

/// The trained network and its tree, within so much memory. It serves one thread.
class Pilot {
public:
    struct Report {
        Forecast forecast;
        std::vector<Tree::Option> options; ///< The best first.
    };

    explicit Pilot(std::size_t bytes) : m_bytes(bytes) {}

    /// Searches until the budget is spent or the tree is full. Even with no budget it takes a glance. The
    /// graph must have a chain, and `lead` is the mover's.
    Report consider(const Graph& graph, int lead, TranspositionTables& tables, SearchLimits& limits);

    bool isFull() const { return m_tree && m_tree->bytes() >= m_bytes; }
    /// Forgets what does not follow from this position.
    void moveTo(const Graph& graph);

private:
    std::optional<Tree> m_tree;
    std::size_t m_bytes;
};

} // namespace puntigato::dots
