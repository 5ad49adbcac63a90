#pragma once

#include "engine/dots/neural/network.h"
#include "engine/dots/search/solver.h"

#include <unordered_map>

namespace puntigato::dots {

/// A Monte Carlo tree search. The network evaluates its leaves, except those that the solver can value
/// quickly. Paths that reach the same position share a node. Each node holds a forecast, which is the
/// probability of each value of its position. A forecast does not depend on the score, so the tree can be
/// reused from move to move.
///
/// In all the functions, `lead` is the mover's score less the opponent's. A utility rates the final margin,
/// from -1 for the widest loss to 1 for the widest win.
class MonteCarloTree {
public:
    struct Settings {
        /// How strongly the search favours moves with few visits (the constant of PUCT).
        float exploration;
        float marginOfHalfUtility; ///< The final margin whose utility is half that of the widest win.
    };
    /// What the search has found out about one move of a position.
    struct MoveReport {
        ChainId move;
        float prior; ///< The probability that the network's policy gives the move.
        int visits;
        /// The probability of each value that the move can lead to. Until the move has been visited,
        /// `forecast` and `utility` are copied from the position before the move.
        ValueForecast forecast;
        /// How good the move is, from -1 for the widest loss to 1 for the widest win.
        float utility;
    };

    MonteCarloTree(Network network, Settings settings)
        : m_network(std::move(network)), m_settings(settings) {}

    NetworkKind kind() const { return m_network.kind(); }

    /// Adds a node with its moves for the solver's graph, unless there is one already. The graph must have a
    /// chain.
    void expandRoot(Solver& solver, int lead);
    /// Runs one iteration of the search: it follows a path from the solver's graph to a leaf, evaluates the
    /// leaf, and updates the nodes on the path. `expandRoot` must have been called for that graph. If `first`
    /// is given, the path starts with that move.
    void visit(Solver& solver, int lead, SearchLimits& limits, std::optional<ChainId> first = {});

    /// The moves of a position, the most visited first. `expandRoot` must have been called for that position.
    std::vector<MoveReport> options(const Graph& graph, int lead) const;
    ValueForecast forecast(const Graph& graph) const { return m_nodes.at(graph.key()).forecast; }

    bool has(const Graph& graph) const { return m_nodes.contains(graph.key()); }
    std::size_t bytes() const { return m_bytes; }
    /// Drops every node that no path from this position leads to.
    void keepOnlyReachableFrom(const Graph& graph);
    void clear();

private:
    struct Node;
    struct Edge {
        /// Identifies the chain that this edge opens, by a hash of its ends and length. A `ChainId` would not
        /// do, since it depends on the moves that led to the position.
        std::uint32_t chainTag;
        float prior;
        std::optional<bool> keepsControl;
        float utility = 0;
        int visits = 0;
        Gift gift{};
        Node* child = nullptr;
    };
    struct Node {
        ValueForecast
            ownForecast; ///< The network's prediction for the position, or the solver's exact value.
        /// The mean of `ownForecast` and the children's forecasts, weighted towards the most visited.
        ValueForecast forecast;
        std::vector<Edge> edges{};
        float utility = 0;
        int visits = 0;
        bool isReached = false; ///< Marks the nodes to keep, during `keepOnlyReachableFrom`.

        std::size_t bytes() const { return sizeof(Node) + 2 * alignof(Node) + edges.size() * sizeof(Edge); }
    };

    static void markReachable(Node& node);
    Node& storeNode(const Graph& graph, Node node);
    /// The node for the solver's graph, which is evaluated and added if it is new.
    Node& findOrAddLeaf(Solver& solver, int lead, std::optional<bool> hasControl, SearchLimits& limits);
    ControlFacts controlFactsOf(Solver& solver, std::optional<bool> hasControl, SearchLimits& limits) const;
    Node& expand(const Graph& graph, int lead, const ControlFacts& facts);
    void visitEdge(Node& node, Edge& edge, Solver& solver, int lead, SearchLimits& limits);
    Edge& selectEdge(Node& node) const;
    void updateFromChildren(Node& node, int lead) const;
    float utilityOf(const ValueForecast& forecast, int lead) const;

    Network m_network;
    Settings m_settings;
    std::unordered_map<Key, Node> m_nodes;
    std::size_t m_bytes = 0;
};

/// Whether the solver values the position about as quickly as the network would.
bool isQuickToSolve(const Graph& graph);

} // namespace puntigato::dots
