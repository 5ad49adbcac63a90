#pragma once

#include "engine/coach/core/advice.h"
#include "rules/dots/dots_position.h"

namespace puntigato::coach {

/// The chains, loops and safe lines of a board as it will stand once the boxes on offer are taken.
struct ChainSurvey {
    Places offered;
    std::vector<ChainOrLoop> runs; ///< The chains and loops, made of the boxes with two free sides.
    std::vector<Move> safeLines;
    /// What the long-chain rule says. Empty unless there are two seats.
    std::optional<LongChainCount> count;

    int longChains() const;
    int loops() const;
    bool hasLongChainOrLoop() const;
    bool operator==(const ChainSurvey&) const = default;
};

ChainSurvey chainSurveyOf(const DotsPosition& position);
/// Groups the boxes into chains and loops, by following the free sides that they share.
std::vector<ChainOrLoop> chainsAndLoopsAmong(const DotsPosition& position, const Places& boxes);

} // namespace puntigato::coach
