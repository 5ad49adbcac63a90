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

/// What the long-chain rule says of a board with two seats.
struct Count {
    enum class State {
        Open,    ///< Chains can still form, join or be cut.
        Settled, ///< The favoured seat can make the other open the first long chain or loop.
        InHand,  ///< The mover can hand boxes back or not, and so chooses who opens next.
        Moot,    ///< No long chain or loop is left or can form.
    };

    State state;
    Seat favoured;
    Seat wantsEven; ///< The seat that an even number of long chains favours.

    bool operator==(const Count&) const = default;
};

/// The boxes on offer, and the board as it will stand once they are taken.
struct Survey {
    Places offered;
    std::vector<Run> runs;
    std::vector<Move> safeLines;
    std::optional<Count> count;

    int longChains() const;
    int loops() const;
    bool operator==(const Survey&) const = default;
};

Survey surveyOf(const DotsPosition& position);

} // namespace puntigato::coach
