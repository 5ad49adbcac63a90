#pragma once

#include "engine/dots/search/bounds.h"
#include "engine/dots/search/island_bounds.h"
#include "engine/dots/search/nimstring.h"
#include "engine/dots/search/transposition_tables.h"

namespace puntigato::dots {

/// The controller never lets the opponent take a long chain.
enum class Role { Controller, Opponent };

/// Finds the cost of control: the boxes that the controller must let the opponent have. The controller is
/// sure of all the rest, and often can do no better. This search is far smaller than the exact one, since
/// control graphs repeat much more than graphs do.
class ControlCost {
public:
    /// The cost of control that cannot be kept.
    static constexpr int unpayable = 511;

    ControlCost(TranspositionTables& tables, SearchLimits& limits, bool isParallel = false);

    /// The role of the player who moves.
    Role moverOf(const ControlGraph& graph);
    /// A bound on the cost of control: a lower one if it is `target` or more, and otherwise an upper one.
    int test(const ControlGraph& graph, Role mover, int target);
    /// What the table says of the cost of control if the mover makes this gift, and leaves this control
    /// graph.
    Bounds knownAfter(const ControlGraph& after, Role mover, Gift gift) const;

private:
    struct Child {
        CompactJoint joint = 0;
        CompactChain chain{0U};
        Key key = 0;
        int paid = 0;
        Gift gift{};
        int order = 0; ///< No two are equal, so that every library sorts them alike.
    };

    Bounds known(Key key, Role mover, int paid) const;
    int test(const ControlGraph& graph, Role mover, int target, bool isKept);
    int search(const ControlGraph& graph, Role mover, int target);
    void listChildren(const ControlGraph& graph, Role mover);
    Bounds knownAfter(Key key, int paid, Role mover, Gift gift) const;
    int test(const ControlGraph& graph, const Child& child, Role mover, int target);

    TranspositionTables& m_tables;
    SearchLimits& m_limits;
    Nimstring m_nimstring;
    IslandBounds m_islandBounds;
    bool m_isParallel;
    std::vector<Child> m_children; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
