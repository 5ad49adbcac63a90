#pragma once

#include "engine/coach/ranking/ranking.h"

namespace puntigato::coach {

/// Orders the moves: proved wins, the others that have a number, those of which little is known, and last
/// the proved losses with no number. `favourite` is the search's own choice, which leads among its equals,
/// and leads them all if it has no number and the best number looks bad. No estimate is left above a likelier
/// move's, nor above `best`, which is the position's margin if that is proved.
void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> favourite, std::optional<Margin> best);

} // namespace puntigato::coach
