#pragma once

#include "engine/coach/review/review.h"

#include <map>

namespace puntigato {

/// The chess-style ratings that a review gives to moves, keyed by ply:
///
/// - "??" for a move that changes the result.
///
/// - "?" for a move that only loses boxes.
///
/// - "?!" for a move that loses control, where the result is not proved.
///
/// - "!" for each seat's best move, if that was hard to find.
std::map<int, MoveRating> reviewRatingsOf(const GameRecord& record, const coach::Review& review);

} // namespace puntigato
