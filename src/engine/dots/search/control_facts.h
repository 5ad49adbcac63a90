#pragma once

#include "engine/core/search_limits.h"
#include "engine/dots/graph.h"

namespace puntigato::dots {

/// What is known about who has control in one position. A fact that is not known is empty.
struct ControlFacts {
    std::optional<bool> moverHasControl{};
    /// For each chain, indexed by its id, whether the mover still has control after opening it. The vector is
    /// empty if no move was examined.
    std::vector<std::optional<bool>> keptByMove{};

    std::optional<bool> isControlKeptBy(ChainId move) const;
};

/// How many nodes `probeControl` may spend on each of its searches.
struct ControlProbeBudget {
    /// The nodes for finding out who has control in the position.
    std::int64_t position;
    /// The nodes for finding out whether one move keeps control.
    std::int64_t eachMove;
};

/// Runs short searches to find out who has control and, if the mover has it, which moves keep it. A small
/// budget is often enough, because a longer search of a nearby position leaves most of the answers in
/// `nimbers`. `known` says whether the mover has control, if the caller knows that already. The graph is left
/// as it was.
ControlFacts probeControl(Graph& graph, std::optional<bool> known, ControlProbeBudget budget,
                          TranspositionTable& nimbers, SearchLimits& limits);

} // namespace puntigato::dots
