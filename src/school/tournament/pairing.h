#pragma once

#include "school/tournament/tournament.h"

namespace puntigato {

/// Pairs the next round for all who are present. A round robin takes the round from `remainingRounds`, while
/// there are any. Any other round is paired with these priorities:
/// 1. The bye (a round without a game) goes to one of the pupils who have had the fewest byes.
/// 2. As few pupils as possible meet an opponent again, in this round and if possible in the next.
/// 3. Nobody's number of games moving first differs by three from their number moving second.
/// 4. Pupils meet opponents with similar points.
Round pairRound(const Tournament& tournament);

/// Pairs as many of these pupils as possible with opponents whom they have not met. The returned pairings
/// have no table numbers yet.
QList<Pairing> pairNewOpponents(const Tournament& tournament, const QStringList& pupils);

} // namespace puntigato
