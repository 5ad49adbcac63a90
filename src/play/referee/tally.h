#pragma once

#include "play/players/setup.h"

namespace puntigato {

/// The results of a run of rematches, the oldest first.
struct SeriesTally {
    std::vector<Outcome> outcomes;

    int wins(Seat seat) const;
    int draws() const;
    /// Swaps the wins of seats 0 and 1, after the two players have changed seats.
    void swapSeats();

    /// Suggests a harder game. If the same person has won the last three games, returns `setup` with its
    /// machines one level stronger. Returns nothing otherwise, or if there is no stronger level.
    std::optional<Setup> harderSetupAfterWins(const Setup& setup) const;
};

} // namespace puntigato
