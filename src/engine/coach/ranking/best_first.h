#pragma once

#include "engine/coach/ranking/ranking.h"

namespace puntigato::coach {

/// Sorts the moves: first the proved wins, then the other moves with a proved or estimated lead, then the
/// moves with neither a lead nor a result, and last the proved losses with no lead.
///
/// `rootSearchMove` is the best move according to a search of the position as a whole. It goes before the
/// moves that tie with it. It goes to the very top if three things hold: it has no lead or result yet, the
/// position's margin is not proved, and the move that would be on top looks lost.
///
/// `positionMargin` is empty unless it is proved. A move's estimated lead is lowered if it exceeds that
/// margin, or the lead of another move with a better chance of winning.
void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> rootSearchMove,
                  std::optional<Margin> positionMargin);

} // namespace puntigato::coach
