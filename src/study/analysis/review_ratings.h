#pragma once

#include "engine/coach/review/review.h"

#include <map>

namespace puntigato {

/// The chess-style ratings that a review gives to moves, keyed by ply. "??" is a move that changes the
/// result, "?" a move that only loses boxes, and "?!" an unproved move that loses control. "!" is each seat's
/// best move, if that was hard to find.
std::map<int, MoveRating> reviewRatingsOf(const GameRecord& record, const coach::Review& review);

} // namespace puntigato
