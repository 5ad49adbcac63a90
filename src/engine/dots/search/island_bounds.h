#pragma once

#include "engine/core/search_limits.h"
#include "engine/dots/search/control_graph.h"

namespace puntigato::dots {

/// An upper bound on the cost of control that adds up over islands, the sets of joints that meet only at the
/// outside.
///
/// The controller may have to answer a move on one island with a move on another. So each island is reckoned
/// as if the opponent could bring about either half of that at will, with a box charged to the island
/// that is answered and credited to the one that answers. In a sum the two cancel.
struct IslandBound {
    int nimber = 0;
    int boxes = 0; ///< With the opponent to move, and no long chain free.
    /// What the controller saves by answering here, for the small changes of nimber.
    std::array<int, 4> savings{};

    /// With the controller to make a move that XORs the nimber with `change`.
    int answering(int change) const {
        return boxes + 1 - (change < std::ssize(savings) ? savings[change] : 0);
    }
    IslandBound& operator+=(const IslandBound& other);
};

/// Works out each island's bound once, by trying every line of play on it.
class IslandBounds {
public:
    IslandBounds(TranspositionTable& table, SearchLimits& limits) : m_table(table), m_limits(limits) {}

    struct Result {
        bool moverHasControl;
        int mostCost;
    };

    /// Empty if an island is too large to be worth the work.
    std::optional<Result> judge(const ControlGraph& graph);

private:
    std::optional<IslandBound> sumOf(const ControlGraph& graph);
    IslandBound survey(const ControlGraph& island);

    TranspositionTable& m_table;
    SearchLimits& m_limits;
};

} // namespace puntigato::dots
