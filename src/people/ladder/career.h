#pragma once

#include "people/ladder/ladder.h"

#include <map>

namespace puntigato {

/// What one person's duels add up to.
struct Career {
    static constexpr int gamesToPlace = 3;

    QList<Duel> duels; ///< The oldest first.

    /// Those of the best duel with each cat.
    std::map<Level, int> stars() const;
    int wins(Level rival) const;
    /// Since the last duel against that cat that was not lost.
    int lossesInARow(Level rival) const;

    /// Someone who leaps to a cat well above the best that they have beaten is being placed, for three games.
    /// Each is against the cat halfway between the best beaten and the weakest that has held them since. This
    /// is the next of those; empty if they are not being placed.
    std::optional<Level> placingRival() const;
    /// The cat to leap to, for someone who says that they play well. Empty near the top, and near a cat that
    /// has held them.
    std::optional<Level> leap() const;
};

} // namespace puntigato
