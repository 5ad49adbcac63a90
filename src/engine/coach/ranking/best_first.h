#pragma once

#include "engine/coach/ranking/ranking.h"

namespace puntigato::coach {

/// Sorts the moves: first the proved wins, then the other moves with a proved or estimated lead, then the
/// moves with neither a lead nor a result, and last the proved losses with no lead.
///
/// `rootSearchMove` is the move that the search of the position itself chose. It wins ties. It also goes to
/// the very top if it has no lead or result yet, the position's margin is not proved, and the top move looks
/// lost.
///
/// `best` is the position's margin, if that is proved. Each move's estimate is lowered where needed, so that
/// it exceeds neither `best` nor the lead of any move with a better chance.
void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> rootSearchMove,
                  std::optional<Margin> best);

} // namespace puntigato::coach
