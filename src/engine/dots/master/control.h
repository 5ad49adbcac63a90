#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// The moves that are not known to lose the fight for control, that is, the fight to make the opponent open
/// the first long chain.
struct ControlSurvey {
    std::vector<ChainId> winning; ///< The moves that are proved to win control.
    /// The moves that are not proved to win or to lose control. If `winning` is empty, they are sorted by the
    /// boxes that they give away, fewest first, and then by how promising they are.
    std::vector<ChainId> unknown;

    bool isDecided() const { return !winning.empty() || unknown.empty(); }
};

/// Searches until it is known who has control, and a little longer to find other winning moves, or until the
/// budget is spent.
ControlSurvey surveyControl(const Graph& graph, SearchContext& context);

} // namespace puntigato::dots
