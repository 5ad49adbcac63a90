#pragma once

#include "engine/core/search_limits.h"
#include "engine/dots/graph.h"

namespace puntigato::dots {

/// What is known of the fight for control in one position. Whatever is not known is empty.
struct ControlFacts {
    std::optional<bool> moverHasControl{};
    /// For each chain, by its id, whether the mover still has control after opening it. It may have no
    /// entries at all.
    std::vector<std::optional<bool>> keptByMove{};

    std::optional<bool> isKeptBy(ChainId move) const;
};

/// The nodes that each question about control may take.
struct ScoutingEffort {
    std::int64_t position;
    std::int64_t eachMove;
};

/// Asks who has control and, if it is the mover, which moves keep it. The table answers most questions, so a
/// small effort is enough after a longer search nearby. `known` is what the caller knows already. The graph
/// is left as it was.
ControlFacts scoutControl(Graph& graph, std::optional<bool> known, ScoutingEffort effort,
                          TranspositionTable& nimbers, SearchLimits& limits);

} // namespace puntigato::dots
