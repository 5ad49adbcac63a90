#include "rules/position.h"

#include <algorithm>

namespace puntigato {

std::optional<Outcome> Position::outcome() const {
    if (!isOver())
        return std::nullopt;
    int best = 0;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        best = std::max(best, score(seat));
    Outcome outcome;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (score(seat) == best)
            outcome.leaders.push_back(seat);
    return outcome;
}

} // namespace puntigato
