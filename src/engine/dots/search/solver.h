#pragma once

#include "engine/dots/search/symmetry.h"
#include "engine/dots/search/toll.h"

namespace puntigato::dots {

/// Proves what a position is worth: the mover's boxes less the opponent's, from here on.
/// If the meter stops it, its graph is left in mid-search, so it cannot be used again.
class Solver {
public:
    Solver(Graph graph, Memory& memory, Meter& meter, bool hasCompany = false);

    Graph& graph() { return m_graph; }

    /// A bound on the worth: a lower one if it is `target` or more, and otherwise an upper one.
    int test(int target);
    /// The same for one move.
    int testMove(ChainId move, int target);
    /// As `test`, but a lower bound comes with a move that achieves it.
    std::pair<int, ChainId> findMove(int target);
    int worth();

private:
    struct Try {
        ChainId move;
        Gift gift;
        Key key;
        int boxesLeft;
        int priority;
    };
    /// Whether whoever has control reaches their side of a target just by keeping it.
    struct Bid {
        Role mover;
        int affordable; ///< The highest toll that would do.
        int toll;       ///< An upper bound if it is affordable.
    };

    Bounds known(Key key, int boxes) const;
    void remember(Bounds bounds, std::int64_t work);
    std::optional<Bid> bid(int target);
    int promise(const Try& attempt, const Bid& bid);
    std::size_t listTries(int target, int& best);

    int testLoony(Gift gift, int slack);
    int search(int target, const std::optional<Bid>& bid);

    Graph m_graph;
    std::vector<Mirror> m_mirrors;
    Memory& m_memory;
    Meter& m_meter;
    Toll m_toll;
    bool m_hasCompany;
    ChainId m_lastTried = 0;
    std::vector<ChainId> m_moves;
    std::vector<Try> m_tries; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
