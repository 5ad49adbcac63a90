#pragma once

#include "engine/coach/core/advice.h"
#include "rules/dots/dots_position.h"

namespace puntigato::coach {

/// The boxes on offer, and the board as it will stand once they are taken.
struct Survey {
    Places offered;
    std::vector<Run> runs; ///< Of the boxes with two free sides.
    std::vector<Move> safeLines;
    std::optional<Count> count;

    int longChains() const;
    int loops() const;
    bool hasLongRun() const;
    bool operator==(const Survey&) const = default;
};

Survey surveyOf(const DotsPosition& position);
/// Those boxes, strung together along their free sides.
std::vector<Run> runsThrough(const DotsPosition& position, Places boxes);

} // namespace puntigato::coach
