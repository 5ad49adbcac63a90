#include "engine/dots/master/neural_search.h"

#include "engine/dots/neural/trained.h"
#include "engine/dots/weights.h"

namespace puntigato::dots {

NeuralSearch::Report NeuralSearch::search(const Graph& graph, int lead, TranspositionTables& tables,
                                          SearchLimits& limits) {
    if (Network network = networkFor(graph); !m_tree || m_tree->kind() != network.kind())
        m_tree.emplace(std::move(network), MonteCarloTree::Settings{weights::tree::exploration,
                                                                    weights::tree::marginOfHalfUtility});
    MonteCarloTree& tree = *m_tree;
    if (isFull() && !tree.has(graph))
        tree.keepOnlyReachableFrom(graph);
    Solver solver(graph, tables, limits);
    tree.expandRoot(solver, lead);
    limits.runWithin({}, [&] {
        // Stop after many visits in a row that add no node, as happens once every path ends in a solved
        // position.
        for (int idle = 0; !isFull() && idle < weights::tree::maxIdleVisits;) {
            const std::size_t before = tree.bytes();
            tree.visit(solver, lead, limits);
            idle = tree.bytes() == before ? idle + 1 : 0;
        }
    });
    return {tree.forecast(graph), tree.options(graph, lead)};
}

void NeuralSearch::advanceTo(const Graph& graph) {
    if (m_tree && m_tree->kind() == NetworkKind::CloseGames)
        m_tree->keepOnlyReachableFrom(graph);
    // On a large board, drop the whole tree. Its nodes were evaluated with less knowledge of who has control
    // than the next search will have.
    else
        m_tree.reset();
}

} // namespace puntigato::dots
