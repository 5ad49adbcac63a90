#pragma once

#include "engine/dots/search/bounds.h"
#include "engine/dots/search/island_bounds.h"
#include "engine/dots/search/nimstring.h"
#include "engine/dots/search/transposition_tables.h"

namespace puntigato::dots {

/// Tells the two players apart in the search for the cost of control. The `Controller` has control and never
/// gives it up: it never opens a long chain for the `Opponent` to take.
enum class ControlRole { Controller, Opponent };

/// Finds the cost of control: how many boxes the controller must let the opponent have in order to keep
/// control. The controller is sure to win all the other boxes, and often can do no better. This search is far
/// smaller than the `Solver`'s, since many positions share one control graph.
class ControlCost {
public:
    /// The cost of control when the controller cannot keep control at any price.
    static constexpr int infiniteCost = 511;

    ControlCost(TranspositionTables& tables, SearchLimits& limits, bool isParallel = false);

    /// Returns whether the player to move is the controller or the controller's opponent.
    ControlRole moversRole(const ControlGraph& graph);
    /// Tests whether the cost of control is at least `target`. If it is, the result is a lower bound on the
    /// cost that is `target` or more. Otherwise the result is an upper bound that is less than `target`.
    int testAtLeast(const ControlGraph& graph, ControlRole mover, int target);
    /// The bounds on the cost of control after a move, as far as the transposition table already knows them.
    /// The move is made by `mover`, gives away `gift` and leaves the graph `after`. Nothing is searched.
    Bounds storedBoundsAfter(const ControlGraph& after, ControlRole mover, Gift gift) const;

private:
    /// A move that is waiting to be searched. `key` and `fixedCost` describe the graph after the move.
    struct Child {
        CompactJoint joint = 0;
        CompactChain chain{0U};
        Key key = 0;
        int fixedCost = 0;
        Gift gift{};
        /// The sort key: the move with the lowest is tried first. Keys are unique, so that the order does not
        /// depend on the standard library's sort.
        int order = 0;
    };

    Bounds storedBounds(Key key, ControlRole mover, int fixedCost) const;
    int testAtLeast(const ControlGraph& graph, ControlRole mover, int target, bool areRolesKnown);
    int search(const ControlGraph& graph, ControlRole mover, int target);
    void listChildren(const ControlGraph& graph, ControlRole mover);
    Bounds storedBoundsAfter(Key key, int fixedCost, ControlRole mover, Gift gift) const;
    int testAtLeast(const ControlGraph& graph, const Child& child, ControlRole mover, int target);

    TranspositionTables& m_tables;
    SearchLimits& m_limits;
    Nimstring m_nimstring;
    IslandBoundFinder m_islandBounds;
    bool m_isParallel;
    std::vector<Child> m_children; ///< A stack that holds the moves of every node on the current path.
};

} // namespace puntigato::dots
