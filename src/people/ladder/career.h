#pragma once

#include "people/ladder/ladder.h"

namespace puntigato {

/// What one person's duels add up to.
struct Career {
    /// Which duels are counted.
    enum class Among { All, Unaided };

    /// The person's strength after a duel, in rungs: they would win half their games against a cat there.
    struct Mark {
        int duel; ///< Its place among those of the ladder's game.
        QDateTime played;
        double rung;
    };

    QList<Duel> duels; ///< The oldest first.

    /// Of the best duel against that cat.
    int stars(Level rival) const;
    int wins(Level rival) const;
    /// Since the last duel against that cat that was not lost.
    int lossesInARow(Level rival) const;

    // These are of the ladder's game.
    int stars() const;
    int count(Duel::Result result, Among among = Among::All) const;
    std::optional<Level> bestBeaten(Among among = Among::All) const;
    /// The cat above the best that was beaten.
    Level nextRival() const;
    QList<Mark> strength(Among among) const;
};

} // namespace puntigato
