#pragma once

#include "play/players/setup.h"

namespace puntigato {

/// The results of a run of rematches, the oldest first.
struct Tally {
    std::vector<Outcome> outcomes;

    int wins(Seat seat) const;
    int draws() const;
    /// For two players who have changed places.
    void swapSeats();

    /// The same table with its machines one level up, once a person has won the last three games
    /// and there is such a level.
    std::optional<Setup> promotion(const Setup& setup) const;
};

} // namespace puntigato
