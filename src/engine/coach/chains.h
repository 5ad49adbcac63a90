#pragma once

#include "engine/coach/advice.h"
#include "rules/dots/dots_position.h"

namespace puntigato::coach {

/// Boxes with two free sides each, in the order in which they would fall.
struct Run {
    Places boxes;
    bool isLoop = false;

    bool isLong() const { return boxes.size() >= 3; }
    bool operator==(const Run&) const = default;
};

/// The boxes on offer, and the board as it will stand once they are taken.
struct Survey {
    Places offered;
    std::vector<Run> runs;
    std::vector<Move> safeLines;
    std::optional<Count> count;

    int longChains() const;
    int loops() const;
    bool hasLongRun() const;
    bool operator==(const Survey&) const = default;
};

Survey surveyOf(const DotsPosition& position);

} // namespace puntigato::coach
