#pragma once

#include "school/tournament/tournament.h"

#include <vector>

namespace puntigato {

/// Two entrants, as indexes into `Tournament::entrants`.
using EntrantPair = std::pair<int, int>;
/// For each round, the pairs of entrants who play each other.
using Schedule = std::vector<std::vector<EntrantPair>>;

/// The number of rounds of a round robin with this many entrants. An odd number of entrants is made even with
/// a dummy entrant, whose opponent has the bye. The result is also the index of the last entrant, real or
/// dummy, in Berger's tables.
int roundsOfRoundRobin(int entrants);
/// The round, from 0, in which the two meet in Berger's tables, the standard schedule of a round robin.
int roundInBergersTables(EntrantPair pair, int entrants);

/// The rounds that are still needed for every two pupils who are present to have met once. It follows
/// Berger's tables unless it finds a shorter schedule, so the schedule never grows while nobody joins or
/// leaves.
Schedule remainingRounds(const Tournament& tournament);

} // namespace puntigato
