#pragma once

#include "engine/core/search_limits.h"
#include "engine/dots/search/nimstring_graph.h"

namespace puntigato::dots {

/// Finds out who has control by solving nimstring, the game in which whoever must first open a long chain
/// loses. Nimstring is an impartial game, so each independent region of the board has a nimber (its
/// Sprague-Grundy value), and the board's nimber is the XOR of those.
class Nimstring {
public:
    Nimstring(TranspositionTable& table, SearchLimits& limits) : m_table(table), m_limits(limits) {}

    /// Whether the mover loses the fight for control. The result is empty if a region is too large to search.
    std::optional<bool> moverLoses(const Graph& graph);
    /// Whether the graph, including its spare moves, has this nimber. The nimber is 0 exactly when the mover
    /// loses.
    bool hasNimber(const NimstringGraph& nimGraph, int nimber);
    /// The nimber of the whole graph. Only the tests use it: the search needs only `moverLoses`, which costs
    /// less.
    std::optional<int> nimber(const Graph& graph);

private:
    struct Knowledge;
    /// A move, with the largest region that it leaves and what the table knows of the other regions.
    struct Option {
        CompactJoint joint = 0;
        CompactChain chain{0U};
        NimstringGraph::Region largest;
        int others = 0; ///< The XOR of the nimbers of the other regions. It is valid only if `complete`.
        bool complete = true; ///< Whether the nimbers of all the other regions are known.
        int cost = 0;         ///< An estimate of how hard the move is to search.
    };

    Knowledge known(const NimstringGraph::Region& region) const;
    int nimberOf(const NimstringGraph& nimGraph, const NimstringGraph::Region& region);
    int nimberOf(const NimstringGraph& nimGraph);
    bool sumIs(const NimstringGraph& nimGraph, JointSet joints, int nimber);
    bool hasNimber(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber);
    bool search(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber,
                Knowledge& knowledge);
    Option optionFor(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, CompactJoint joint,
                     CompactChain chain) const;

    TranspositionTable& m_table;
    SearchLimits& m_limits;
    std::vector<Option> m_options; ///< A stack that holds the moves of every node on the current path.
};

} // namespace puntigato::dots
