#pragma once

#include "engine/dots/search/ending.h"
#include "engine/meter.h"

namespace puntigato::dots {

/// What the threads of one search share.
struct SolverMemory {
    explicit SolverMemory(std::size_t bytes) : table(bytes) {}

    HashTable table;

    /// The positions that some thread is searching, which the others leave for last.
    std::array<std::atomic<Key>, 1024> busy{};
};

/// Proves what a position is worth: the mover's boxes less the opponent's, from here on.
/// If the meter stops it, its graph is left in mid-search, so it cannot be used again.
class Solver {
public:
    Solver(Graph graph, SolverMemory& memory, Meter& meter, bool hasCompany = false);

    Graph& graph() { return m_graph; }

    /// A bound on the worth: a lower one if it is `target` or more, and otherwise an upper one.
    int test(int target);
    /// The same for one move.
    int testMove(ChainId move, int target);
    /// As `test`, but always searches, so that a lower bound comes with a move that achieves it.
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

    Bounds known(Key key, int boxes) const;
    std::size_t listTries(int target, int& best);

    int testLoony(Gift gift, int slack);
    int search(int target);
    int searchTries(std::size_t first, int target, int best);

    Graph m_graph;
    SolverMemory& m_memory;
    Meter& m_meter;

    bool m_hasCompany;
    ChainId m_lastCutoff = 0;
    std::vector<ChainId> m_moves;
    std::vector<Try> m_tries; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
