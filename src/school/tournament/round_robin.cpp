#include "school/tournament/round_robin.h"

#include "school/tournament/matching.h"

#include <numeric>

namespace puntigato {
namespace {

/// The graph of the games still to be scheduled. It joins every two pupils who are present, and have neither
/// played each other nor been given a table together.
matching::Graph gamesLeft(const Tournament& tournament) {
    QHash<QString, int> placeInDraw;
    matching::Vertices present;
    for (int place = 0; const QString& pupil : tournament.entrants) {
        present[place] = !tournament.absent.contains(pupil);
        placeInDraw[pupil] = place++;
    }
    matching::Graph left{};
    for (const int place : std::as_const(placeInDraw))
        if (present[place])
            left[place] = matching::Vertices(present).reset(place);
    for (const Round& round : tournament.rounds) {
        for (const Pairing& pairing : round.pairings) {
            const int first = placeInDraw[pairing.first];
            const int second = placeInDraw[pairing.second];
            if (!pairing.isWalkover())
                left[first][second] = left[second][first] = false;
        }
    }
    return left;
}

Schedule scheduleByBergersTables(const matching::Graph& left, int entrants) {
    Schedule rounds(entrants);
    for (int one = 0; one < entrants; ++one)
        for (int other = one + 1; other < entrants; ++other)
            if (left[one][other])
                rounds[roundInBergersTables({one, other}, entrants)].emplace_back(one, other);
    std::erase(rounds, std::vector<EntrantPair>());
    return rounds;
}

/// A greedy schedule: in each round, the entrants with the most games left are paired first.
Schedule scheduleBusiestFirst(matching::Graph left, int entrants) {
    Schedule rounds;
    while (std::ranges::any_of(left, [](const matching::Vertices& rivals) { return rivals.any(); })) {
        std::vector<int> order(entrants);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int place) { return left[place].count(); });
        std::vector<EntrantPair>& round = rounds.emplace_back();
        matching::Vertices seated;
        for (const int one : order) {
            const auto other =
                std::ranges::find_if(order, [&](int place) { return left[one][place] && !seated[place]; });
            if (seated[one] || other == order.end())
                continue;
            round.emplace_back(one, *other);
            seated.set(one).set(*other);
            left[one][*other] = left[*other][one] = false;
        }
    }
    return rounds;
}

} // namespace

int roundsOfRoundRobin(int entrants) {
    return std::max(0, entrants - 1) | 1;
}

int roundInBergersTables(EntrantPair pair, int entrants) {
    const int lastEntrantIndex = roundsOfRoundRobin(entrants);
    const auto [low, high] = std::minmax(pair.first, pair.second);
    return (low + (high == lastEntrantIndex ? low : high)) % lastEntrantIndex;
}

Schedule remainingRounds(const Tournament& tournament) {
    const auto entrants = static_cast<int>(tournament.entrants.size());
    const matching::Graph left = gamesLeft(tournament);
    return std::ranges::min({scheduleByBergersTables(left, entrants), scheduleBusiestFirst(left, entrants)},
                            {}, [](const Schedule& rounds) { return rounds.size(); });
}

} // namespace puntigato
