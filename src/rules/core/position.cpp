#include "rules/core/position.h"

#include <algorithm>

namespace puntigato {

int Position::lead(Seat seat) const {
    int highestOther = 0;
    for (Seat other = 0; other < seatCount(); ++other)
        if (other != seat)
            highestOther = std::max(highestOther, score(other));
    return score(seat) - highestOther;
}

std::optional<Outcome> Position::outcome() const {
    if (!isOver())
        return std::nullopt;
    int best = 0;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seat != m_forfeiter)
            best = std::max(best, score(seat));
    Outcome outcome;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seat != m_forfeiter && score(seat) == best)
            outcome.leaders.push_back(seat);
    return outcome;
}

PositionPtr Position::afterForfeit(Seat seat, Forfeit how) const {
    const auto ended = copy();
    ended->m_forfeiter = seat;
    ended->m_forfeitKind = how;
    return ended;
}

} // namespace puntigato
