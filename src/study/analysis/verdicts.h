#pragma once

#include "engine/coach/review/review.h"

#include <map>

namespace puntigato {

/// The marks that a review gives, by ply: ?? for a move that changes the result, ? for one that only loses
/// boxes, and ! for each seat's finest, if that was hard to find.
std::map<int, Glyph> verdictsOf(const GameRecord& record, const coach::Review& review);

} // namespace puntigato
