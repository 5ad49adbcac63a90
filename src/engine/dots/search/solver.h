#pragma once

#include "engine/dots/joint_images.h"
#include "engine/dots/search/control_cost.h"

namespace puntigato::dots {

/// The exact search. It proves the value of a position: how many more of the open boxes the mover wins than
/// the opponent, with best play. If the limits interrupt it, its graph is left with moves made, so the solver
/// cannot be used again.
class Solver {
public:
    Solver(Graph graph, TranspositionTables& tables, SearchLimits& limits, bool isParallel = false);

    Graph& graph() { return m_graph; }
    TranspositionTables& tables() { return m_tables; }

    /// The book's value for the position. It is empty unless the position is in the book and the tables'
    /// `SolverShortcuts` allow reading it.
    std::optional<int> valueInBook() const;
    /// Tests whether the value is at least `target`. If it is, the result is a lower bound on the value that
    /// is `target` or more. Otherwise the result is an upper bound that is less than `target`.
    int testAtLeast(int target);
    /// Like `testAtLeast`, for the value that the mover gets by making this move.
    int testMove(ChainId move, int target);
    /// Like `testAtLeast`, and also returns a move. If the bound is a lower bound, that move achieves it.
    std::pair<int, ChainId> findMove(int target);
    int value();

private:
    /// A move that is waiting to be searched. `key` and `boxesLeft` describe the graph after the move.
    struct Child {
        ChainId move;
        Gift gift;
        Key key;
        int boxesLeft;
        int priority;
    };
    /// The result of `testControl`: what keeping control to the end would cost, and what the controller can
    /// afford. If `cost` is at most `affordableCost`, then `testAtLeast` is decided in the controller's
    /// favour with no further search.
    struct ControlTest {
        ControlRole mover;
        /// The most boxes that the controller can give up, and still have `testAtLeast` decided in its
        /// favour.
        int affordableCost;
        /// A bound on the cost of control. It is an upper bound if it is at most `affordableCost`, and
        /// otherwise a lower bound.
        int cost;
    };

    Bounds storedBounds(Key key, int boxes) const;
    void storeBounds(Bounds bounds, std::int64_t work);
    std::optional<ControlTest> testControl(int target);
    int orderBonus(const Child& child, const ControlTest& control);
    std::size_t listChildren(int target, int& best);

    int testLoonyMove(Gift gift, int slack);
    int search(int target, const std::optional<ControlTest>& control);

    Graph m_graph;
    std::vector<JointImages> m_symmetries;
    TranspositionTables& m_tables;
    SearchLimits& m_limits;
    ControlCost m_controlCost;
    bool m_isParallel;
    bool m_usesControlCost; ///< Whether the search tries the shortcut of `testControl`.
    /// Whether to look positions up in the book. It is false if the solver's first position is not in the
    /// book, since then no later position is.
    bool m_readsBook;
    ChainId m_lastSearchedMove = 0;
    std::vector<ChainId> m_moves;
    std::vector<Child> m_children; ///< A stack that holds the moves of every node on the current path.
};

} // namespace puntigato::dots
