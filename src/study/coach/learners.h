#pragma once

#include "engine/coach/review/review.h"
#include "play/referee/match.h"

namespace puntigato {

/// The plies of one seat. The record must outlive the result.
inline coach::Review::Whose pliesOf(const GameRecord& record, Seat seat) {
    return
        [&record, seat](int ply) { return ply >= record.openingSize() && record.plies()[ply].seat == seat; };
}

/// The plies that a review is about: those of the people, or all of them in a game among machines.
inline coach::Review::Whose pliesOfLearners(const Match& match) {
    return [&record = match.record, people = match.setup.people()](int ply) {
        return ply >= record.openingSize() && (people.isEmpty() || people.contains(record.plies()[ply].seat));
    };
}

} // namespace puntigato
