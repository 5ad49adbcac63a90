#pragma once

#include "engine/dots/master/workshop.h"

namespace puntigato::dots {

/// What the moves that open no long chain do in the fight for control.
struct ControlSurvey {
    std::vector<ChainId> winning;
    std::vector<ChainId> losing;  ///< The hardest to refute last.
    std::vector<ChainId> unknown; ///< The cheapest gifts first.

    bool isDecided() const { return !winning.empty() || unknown.empty(); }
};

/// Works until the fight is decided, and a little longer to find other winning moves.
ControlSurvey surveyControl(const Graph& graph, Workshop& shop);

} // namespace puntigato::dots
