#pragma once

#include "engine/coach/dots/ending.h"

namespace puntigato::coach {

/// A comparison of two moves from one position, each played out to its ending.
struct Contrast {
    Ending worse;
    Ending better;
    /// The difference between the two endings that accounts for most of what the worse move loses.
    Fault cause = Fault::WorseEnding;

    /// Whether the long-chain rule predicts who opens the first long chain or loop in both endings. If it
    /// does not, telling the learner how many long chains each ending has would mislead.
    bool followsLongChainRule() const { return worse.followsLongChainRule && better.followsLongChainRule; }
    /// Given one of the two endings, returns the other. `ending` must be this contrast's own `worse` or
    /// `better`, not a copy.
    const Ending& otherThan(const Ending& ending) const { return &ending == &worse ? better : worse; }
    /// The boxes to highlight in `ending`, so that a learner can see the difference that `cause` names.
    /// `ending` must be this contrast's own `worse` or `better`, not a copy.
    Places boxesShowingCauseIn(const Ending& ending) const;
};

/// Compares two endings, and finds the main reason why the mover does worse in `worse`. Both endings must
/// reach the end of the game.
Contrast contrastOf(Ending worse, Ending better);

} // namespace puntigato::coach
