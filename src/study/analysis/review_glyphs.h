#pragma once

#include "engine/coach/review/review.h"

#include <map>

namespace puntigato {

/// The marks that a review gives, by ply: ?? for a move that changes the result, ? for one that only loses
/// boxes, ?! for an unproved move that loses control, and ! for each seat's best move, if that was hard to
/// find.
std::map<int, Glyph> reviewGlyphsOf(const GameRecord& record, const coach::Review& review);

} // namespace puntigato
