#pragma once

#include "school/tournament/tournament.h"

namespace puntigato {

/// The next round, for all who are present. All against all takes it from `remainingRounds`, while there are
/// any. Any other round has these priorities:
/// 1. A bye goes to one of those who have had the fewest.
/// 2. As few opponents meet again as can be, now and if possible in the round after.
/// 3. Nobody starts three times more than they go second, or three times less.
/// 4. Those with like points meet.
Round pairRound(const Tournament& tournament);

/// As many of these pupils as can have an opponent whom they have not met. The tables are yet to be numbered.
QList<Pairing> pairStrangers(const Tournament& tournament, const QStringList& pupils);

} // namespace puntigato
