#pragma once

#include "engine/coach/ending.h"

namespace puntigato::coach {

/// Two moves from one position, each played out.
struct Contrast {
    Ending worse;
    Ending better;
    /// The difference that accounts for most of the loss.
    Fault cause = Fault::WorseEnding;

    const Ending& otherThan(const Ending& ending) const { return &ending == &worse ? better : worse; }
    /// The boxes where the cause can be seen in one of the two endings.
    Places differenceIn(const Ending& ending) const;
};

/// Both must reach the end of the game, and the first must be the worse.
Contrast contrastOf(Ending worse, Ending better);

} // namespace puntigato::coach
