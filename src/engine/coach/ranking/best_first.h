#pragma once

#include "engine/coach/ranking/ranking.h"

namespace puntigato::coach {

/// Sorts the moves: first the proved wins, then the other moves with a proved or estimated lead, then those
/// with neither a lead nor a result, and last the proved losses with no lead.
///
/// `favourite` is the move that the search of the position chose. It comes first among equal moves. It comes
/// first of all if it has neither a lead nor a result, `best` is empty, and the top move's chance is below a
/// half.
///
/// `best` is the position's margin, if that is proved. Estimates are lowered so that none exceeds `best`, or
/// the lead of a move with a better chance.
void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> favourite, std::optional<Margin> best);

} // namespace puntigato::coach
