#pragma once

#include "people/ladder/ladder.h"

#include <map>

namespace puntigato {

/// One person's duels, which are their finished games against the cats, and what follows from them.
struct Career {
    static constexpr int placementGameCount = 3;

    QList<Duel> duels; ///< The person's duels, the oldest first.

    /// The stars of the best duel against each cat.
    std::map<Level, int> stars() const;
    int wins(Level rival) const;
    /// How many of the latest duels against that cat were lost in a row.
    int lossesInARow(Level rival) const;

    /// The cat for the next placement game; empty if the person is not being placed.
    ///
    /// *Placement* finds the level of someone who skips ahead. It starts when they play a cat three or more
    /// levels above the strongest that they have beaten, and lasts for `placementGameCount` games. It is a
    /// binary search: each game is against the cat halfway between the strongest that they have beaten and
    /// the weakest that they have failed to beat.
    std::optional<Level> nextPlacementCat() const;
    /// The cat to skip ahead to, for someone who says that they already play well. It is empty if that cat
    /// would be too near their present level to start placement games. That happens near the top of the
    /// ladder, or just below a cat that they have failed to beat.
    std::optional<Level> catToSkipTo() const;
};

} // namespace puntigato
