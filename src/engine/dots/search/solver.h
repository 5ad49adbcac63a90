#pragma once

#include "engine/dots/joint_images.h"
#include "engine/dots/search/control_cost.h"

namespace puntigato::dots {

/// Proves the value of a position: the mover's boxes less the opponent's, from here on.
/// If the budget stops it, its graph is left in mid-search, so it cannot be used again.
class Solver {
public:
    Solver(Graph graph, TranspositionTables& tables, SearchLimits& limits, bool isParallel = false);

    Graph& graph() { return m_graph; }
    TranspositionTables& tables() { return m_tables; }

    /// Empty unless the position is in the book, and the tables allow its use.
    std::optional<int> valueInBook() const;
    /// A bound on the value: a lower one if it is `target` or more, and otherwise an upper one.
    int test(int target);
    /// The same for one move.
    int testMove(ChainId move, int target);
    /// As `test`, but a lower bound comes with a move that achieves it.
    std::pair<int, ChainId> findMove(int target);
    int value();

private:
    struct Child {
        ChainId move;
        Gift gift;
        Key key;
        int boxesLeft;
        int priority;
    };
    /// Whether whoever has control reaches their side of a target just by keeping it.
    struct ControlTest {
        Role mover;
        int affordable; ///< The highest cost of control that would do.
        int cost;       ///< An upper bound if it is affordable.
    };

    Bounds known(Key key, int boxes) const;
    void remember(Bounds bounds, std::int64_t work);
    std::optional<ControlTest> control(int target);
    int orderBonus(const Child& child, const ControlTest& control);
    std::size_t listChildren(int target, int& best);

    int testLoony(Gift gift, int slack);
    int search(int target, const std::optional<ControlTest>& control);

    Graph m_graph;
    std::vector<JointImages> m_symmetries;
    TranspositionTables& m_tables;
    SearchLimits& m_limits;
    ControlCost m_controlCost;
    bool m_isParallel;
    bool m_asksControl;
    bool m_readsBook; ///< If the first position is not in the book, none that follows is.
    ChainId m_lastSearched = 0;
    std::vector<ChainId> m_moves;
    std::vector<Child> m_children; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
