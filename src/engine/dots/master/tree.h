#pragma once

#include "engine/dots/neural/network.h"
#include "engine/dots/search/solver.h"

#include <unordered_map>

namespace puntigato::dots {

/// A Monte Carlo tree search whose leaves the network judges, or the solver once they are small. Paths that
/// meet share a node, and a node holds for any score, so the tree serves from move to move.
class Tree {
public:
    struct Style {
        float exploration;
        float softness; ///< The margin that is worth half as much as the widest win.
    };
    /// What is known of a move.
    struct Option {
        ChainId move;
        float prior;
        int visits;
        Forecast forecast; ///< Both are the position's until the move has had a visit.
        float utility;     ///< From -1 to 1.
    };

    Tree(Network network, Style style) : m_network(std::move(network)), m_style(style) {}

    NetworkKind kind() const { return m_network.kind(); }

    /// Gives the solver's graph a node with its moves, if it has none. The graph must have a chain.
    void plant(Solver& solver, int lead);
    /// Adds one path from the solver's graph, which must be planted. `lead` is the mover's. With `first`,
    /// the path starts with that move.
    void visit(Solver& solver, int lead, SearchLimits& limits, std::optional<ChainId> first = {});

    /// For a position that is planted. The most visited come first.
    std::vector<Option> options(const Graph& graph, int lead) const;
    Forecast forecast(const Graph& graph) const { return m_nodes.at(graph.key()).forecast; }

    bool has(const Graph& graph) const { return m_nodes.contains(graph.key()); }
    std::size_t bytes() const { return m_bytes; }
    /// Drops every node that no path from this position leads to.
    void keepOnly(const Graph& graph);
    void clear();

private:
    struct Node;
    struct Edge {
        std::uint32_t chain; ///< From its key, since its id depends on the path.
        float prior;
        std::optional<bool> keepsControl;
        float utility = 0;
        int visits = 0;
        Gift gift{};
        Node* child = nullptr;
    };
    struct Node {
        Forecast glance;   ///< The network's, or the solver's.
        Forecast forecast; ///< That and the children's, with most weight on the most visited.
        std::vector<Edge> edges{};
        float utility = 0;
        int visits = 0;
        bool isReached = false; ///< Only within `keepOnly`.

        std::size_t bytes() const { return sizeof(Node) + 2 * alignof(Node) + edges.size() * sizeof(Edge); }
    };

    static void reach(Node& node);
    Node& store(const Graph& graph, Node node);
    Node& leaf(Solver& solver, int lead, std::optional<bool> hasControl, SearchLimits& limits);
    ControlFacts factsOf(Solver& solver, std::optional<bool> hasControl, SearchLimits& limits) const;
    Node& expand(const Graph& graph, int lead, const ControlFacts& facts);
    void follow(Node& node, Edge& edge, Solver& solver, int lead, SearchLimits& limits);
    Edge& select(Node& node) const;
    void update(Node& node, int lead) const;
    float utilityOf(const Forecast& forecast, int lead) const;

    Network m_network;
    Style m_style;
    std::unordered_map<Key, Node> m_nodes;
    std::size_t m_bytes = 0;
};

/// Whether the solver values the position about as quickly as the network would.
bool isSmall(const Graph& graph);

} // namespace puntigato::dots
