#pragma once

#include "engine/coach/review/review.h"
#include "play/referee/match.h"

namespace puntigato {

/// Selects the plies of one seat, after the compulsory opening. The record must outlive the filter.
inline coach::Review::PlyFilter pliesOf(const GameRecord& record, Seat seat) {
    return [&record, seat](int ply) {
        return ply >= record.compulsoryMoveCount() && record.plies()[ply].seat == seat;
    };
}

/// Selects the plies that a review is about: those of the people, or all of them in a game among machines.
/// The match must outlive the filter.
inline coach::Review::PlyFilter pliesOfLearners(const Match& match) {
    return [&record = match.record, people = match.setup.humanSeats()](int ply) {
        return ply >= record.compulsoryMoveCount() &&
               (people.isEmpty() || people.contains(record.plies()[ply].seat));
    };
}

} // namespace puntigato
