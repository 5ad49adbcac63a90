#pragma once

#include "engine/dots/search/bounds.h"
#include "engine/dots/search/island_bounds.h"
#include "engine/dots/search/nimstring.h"
#include "engine/dots/search/transposition_tables.h"

namespace puntigato::dots {

/// The two players, as the search for the cost of control sees them. The controller has control and never
/// gives it up: it never opens a long chain for the opponent to take.
enum class Role { Controller, Opponent };

/// Finds the cost of control: how many boxes the controller must let the opponent have in order to keep
/// control. The controller is sure to win all the other boxes, and often can do no better. This search is far
/// smaller than the `Solver`'s, since many positions share one control graph.
class ControlCost {
public:
    /// The cost that stands for control that cannot be kept at any price.
    static constexpr int unpayable = 511;

    ControlCost(TranspositionTables& tables, SearchLimits& limits, bool isParallel = false);

    /// The role of the player who moves.
    Role moverOf(const ControlGraph& graph);
    /// Tests whether the cost of control is at least `target`. If it is, the result is a lower bound on the
    /// cost that is `target` or more. Otherwise the result is an upper bound that is less than `target`.
    int test(const ControlGraph& graph, Role mover, int target);
    /// The bounds that the table has on the cost of control, if the mover makes this gift and leaves the
    /// graph `after`. It does not search.
    Bounds knownAfter(const ControlGraph& after, Role mover, Gift gift) const;

private:
    /// A move that is waiting to be searched. `key` and `paid` are those of the graph that it leaves.
    struct Child {
        CompactJoint joint = 0;
        CompactChain chain{0U};
        Key key = 0;
        int paid = 0;
        Gift gift{};
        /// The lowest is tried first. No two are equal, so that every standard library sorts the moves in the
        /// same order.
        int order = 0;
    };

    Bounds known(Key key, Role mover, int paid) const;
    int test(const ControlGraph& graph, Role mover, int target, bool areRolesKnown);
    int search(const ControlGraph& graph, Role mover, int target);
    void listChildren(const ControlGraph& graph, Role mover);
    Bounds knownAfter(Key key, int paid, Role mover, Gift gift) const;
    int test(const ControlGraph& graph, const Child& child, Role mover, int target);

    TranspositionTables& m_tables;
    SearchLimits& m_limits;
    Nimstring m_nimstring;
    IslandBounds m_islandBounds;
    bool m_isParallel;
    std::vector<Child> m_children; ///< A stack that holds the moves of every node on the current path.
};

} // namespace puntigato::dots
