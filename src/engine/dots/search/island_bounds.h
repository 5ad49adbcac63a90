#pragma once

#include "engine/core/search_limits.h"
#include "engine/dots/search/control_graph.h"

namespace puntigato::dots {

/// An upper bound on the cost of control that can be added up over islands. An island is a set of joints that
/// is connected to the other joints only through the outside.
///
/// The controller may have to answer a move on one island with a move on another. So an island's bound
/// assumes that the opponent can at any time make a move there that is answered elsewhere, or force the
/// controller to answer there. One box is charged to the island whose move is answered, and credited to the
/// island where the answer is made. In a sum of islands, the charge and the credit cancel.
struct IslandBound {
    int nimber = 0;
    /// The most boxes that keeping control can cost, if the controller's opponent is to move. It assumes that
    /// the controller hands back boxes even in the last long chain.
    int boxes = 0;
    /// `savings[change]` is how many boxes the controller saves by making, on this island, a move that turns
    /// `nimber` into `nimber ^ change`. A change of 4 or more is taken to save nothing.
    std::array<int, 4> savings{};

    /// The most boxes that keeping control can cost, if the controller is to move and must turn `nimber` into
    /// `nimber ^ change`.
    int costOfAnswering(int change) const {
        return boxes + 1 - (change < std::ssize(savings) ? savings[change] : 0);
    }
    IslandBound& operator+=(const IslandBound& other);
};

/// Bounds the cost of control by adding up the bounds of the islands. Each island's bound is found by trying
/// every line of play on it, and is then kept in the table.
class IslandBoundFinder {
public:
    IslandBoundFinder(TranspositionTable& table, SearchLimits& limits) : m_table(table), m_limits(limits) {}

    struct ControlBound {
        bool moverHasControl;
        int maxCost; ///< An upper bound on the cost of control.
    };

    /// Finds who has control, and bounds its cost. The result is empty if an island is too large to be worth
    /// the work.
    std::optional<ControlBound> boundCostOfControl(const ControlGraph& graph);

private:
    std::optional<IslandBound> sumOf(const ControlGraph& graph);
    IslandBound computeBound(const ControlGraph& island);

    TranspositionTable& m_table;
    SearchLimits& m_limits;
};

} // namespace puntigato::dots
