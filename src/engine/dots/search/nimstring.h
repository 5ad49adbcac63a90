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
    /// Whether the nimber of the whole graph, including its short chains that touch no joint, equals
    /// `nimber`. A nimber of 0 means that the mover loses the fight for control.
    bool hasNimber(const NimstringGraph& nimGraph, int nimber);
    /// The nimber of the whole graph. Only the tests use it: the search needs only `moverLoses`, which costs
    /// less.
    std::optional<int> nimber(const Graph& graph);

private:
    struct NimberFacts;
    /// A move that is waiting to be searched. A move may split its region into several. This struct holds the
    /// largest of the new regions, and what the transposition table knows about the smaller ones.
    struct PendingMove {
        CompactJoint joint = 0;
        CompactChain chain{0U};
        NimstringGraph::Region largest;
        /// The XOR of the nimbers of the other regions. It is valid only if `areOthersKnown`.
        int otherNimbers = 0;
        bool areOthersKnown = true; ///< Whether the nimbers of all the other regions are known.
        int cost = 0;               ///< An estimate of how hard the move is to search.
    };

    NimberFacts storedFacts(const NimstringGraph::Region& region) const;
    int nimberOf(const NimstringGraph& nimGraph, const NimstringGraph::Region& region);
    int nimberOf(const NimstringGraph& nimGraph);
    bool nimbersXorTo(const NimstringGraph& nimGraph, JointSet joints, int nimber);
    bool hasNimber(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber);
    bool search(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber,
                NimberFacts& facts);
    PendingMove pendingMoveFor(const NimstringGraph& nimGraph, const NimstringGraph::Region& region,
                               CompactJoint joint, CompactChain chain) const;

    TranspositionTable& m_table;
    SearchLimits& m_limits;
    /// A stack that holds the moves of every node on the current path.
    std::vector<PendingMove> m_pendingMoves;
};

} // namespace puntigato::dots
