#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// The moves that are not known to lose the fight for control.
struct ControlSurvey {
    std::vector<ChainId> winning;
    std::vector<ChainId> unknown; ///< If none is winning, the cheapest first, led by the best candidate.

    bool isDecided() const { return !winning.empty() || unknown.empty(); }
};

/// Works until the fight is decided, and a little longer to find other winning moves.
ControlSurvey surveyControl(const Graph& graph, SearchContext& context);

} // namespace puntigato::dots
