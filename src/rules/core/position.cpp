#include "rules/core/position.h"

#include <algorithm>

namespace puntigato {

std::optional<Outcome> Position::outcome() const {
    if (!isOver())
        return std::nullopt;
    int best = 0;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seat != m_resigner)
            best = std::max(best, score(seat));
    Outcome outcome;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seat != m_resigner && score(seat) == best)
            outcome.leaders.push_back(seat);
    return outcome;
}

PositionPtr Position::afterResigning(Seat seat) const {
    const auto ended = copy();
    ended->m_resigner = seat;
    return ended;
}

} // namespace puntigato
