#pragma once

#include "engine/coach/dots/ending.h"

namespace puntigato::coach {

/// Two moves from one position, each played out.
struct Contrast {
    Ending worse;
    Ending better;
    /// The difference that accounts for most of the loss.
    Fault cause = Fault::WorseEnding;

    /// Whether the long-chain rule foretells who opens first in both. Otherwise their numbers of long chains
    /// would mislead.
    bool followsCount() const { return worse.followsCount && better.followsCount; }
    const Ending& otherThan(const Ending& ending) const { return &ending == &worse ? better : worse; }
    /// The boxes where the cause can be seen in one of the two endings.
    Places differenceIn(const Ending& ending) const;
};

/// Both must reach the end of the game, and the first must be the worse.
Contrast contrastOf(Ending worse, Ending better);

} // namespace puntigato::coach
