#pragma once

#include "school/tournament/tournament.h"

#include <vector>

namespace puntigato {

/// Two entrants, by their places in the draw.
using EntrantPair = std::pair<int, int>;
using Schedule = std::vector<std::vector<EntrantPair>>;

/// The round, from 0, in which Berger's tables have them meet.
int roundInBergersTables(EntrantPair pair, int entrants);

/// The rounds still needed for every two who are present to have met once. It follows Berger's tables unless
/// it finds a shorter way, so it never grows longer while nobody comes or goes.
Schedule remainingRounds(const Tournament& tournament);

} // namespace puntigato
