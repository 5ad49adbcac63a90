#include "school/tournament/pairing.h"

#include "school/tournament/matching.h"
#include "school/tournament/placings.h"
#include "school/tournament/round_robin.h"

#include <QHash>

namespace puntigato {
namespace {

using namespace matching;
static_assert(Tournament::entrantCounts.max <= maxVertices);

/// What an entrant has done in the rounds so far. In this file an entrant is an index into
/// `Tournament::entrants`.
struct EntrantHistory {
    int points = 0;
    int byes = 0;
    int games = 0;
    /// How many more games they have started than not. It is negative if they have mostly moved second.
    int startBalance = 0;
    int lastStart = 0; ///< +1 if they moved first in their last game, -1 if second, 0 before any game.
    std::array<int, maxVertices> meetings{}; ///< How often they have met each other entrant.
};

using Pair = std::pair<int, int>;

/// Works out the pairings of a tournament's next round from its earlier rounds. The tournament must outlive
/// this object.
class Pairer {
public:
    explicit Pairer(const Tournament& tournament)
        : m_tournament(tournament), m_histories(tournament.entrants.size()) {
        for (const QString& pupil : tournament.entrants)
            m_entrantIndices.insert(pupil, static_cast<int>(m_entrantIndices.size()));
        for (const Round& round : tournament.rounds)
            addToHistories(round);
        for (const Placing& placing : placingsOf(tournament)) {
            m_ranked.push_back(m_entrantIndices[placing.pupil]);
            m_histories[m_ranked.back()].points = placing.points;
        }
        for (const int one : m_ranked) {
            for (const int other : m_ranked) {
                const int startBalance = m_histories[one].startBalance;
                m_haveNotMet[one][other] = one != other && m_histories[one].meetings[other] == 0;
                const bool bothNeedSameOrder =
                    std::min(std::abs(startBalance), std::abs(m_histories[other].startBalance)) >= 2 &&
                    startBalance * m_histories[other].startBalance > 0;
                m_fairPairs[one][other] = m_haveNotMet[one][other] && !bothNeedSameOrder;
            }
        }
    }

    /// Treats those two pupils as if they had met, so that `round` looks for other opponents for them.
    void keepApart(const Pairing& pairing) {
        const int one = m_entrantIndices[pairing.first];
        const int other = m_entrantIndices[pairing.second];
        for (Graph* graph : {&m_haveNotMet, &m_fairPairs})
            (*graph)[one][other] = (*graph)[other][one] = false;
    }

    /// Whether any two pupils who are paired in the round have met before.
    bool hasRematchIn(const Round& round) const {
        return std::ranges::any_of(round.pairings, [this](const Pairing& pairing) {
            return m_histories[m_entrantIndices[pairing.first]].meetings[m_entrantIndices[pairing.second]] >
                   0;
        });
    }

    /// Pairs all who are present. Only those who cannot get a new opponent meet an old one.
    Round round() const {
        Vertices pool = verticesOf(m_tournament.present());
        Round round;
        if (pool.count() % 2 == 1) {
            const int bye = chooseBye(pool);
            round.bye = m_tournament.entrants[bye];
            pool.reset(bye);
        }
        round.pairings = pairNewOpponents(pool);
        Graph anyone;
        for (const int entrant : m_ranked)
            anyone[entrant].set().reset(entrant);
        round.pairings << pairNeighbours(anyone, pool);
        for (int table = 0; Pairing & pairing : round.pairings)
            pairing.table = ++table;
        return round;
    }

    /// Makes a round of those pairs. If just one pupil who is present has no game in it, that pupil gets the
    /// bye.
    Round roundOf(const std::vector<EntrantPair>& pairs) const {
        Round round;
        for (int table = 0; const auto& [one, other] : pairs) {
            const auto [first, second] = inOrderOfPlay(one, other);
            round.pairings << Pairing{++table, m_tournament.entrants[first], m_tournament.entrants[second]};
        }
        if (const QStringList resting = m_tournament.withoutTableIn(round); resting.size() == 1)
            round.bye = resting.first();
        return round;
    }

    Vertices verticesOf(const QStringList& pupils) const {
        Vertices pool;
        for (const QString& pupil : pupils)
            pool.set(m_entrantIndices[pupil]);
        return pool;
    }

    /// Pairs as many entrants of the pool as possible with new opponents, and removes them from the pool. It
    /// uses only the pairs in `m_fairPairs`, unless that would make fewer pairs.
    QList<Pairing> pairNewOpponents(Vertices& pool) const {
        return pairNeighbours(
            maximumMatchingSize(m_fairPairs, pool) == maximumMatchingSize(m_haveNotMet, pool) ? m_fairPairs
                                                                                              : m_haveNotMet,
            pool);
    }

private:
    void addToHistories(const Round& round) {
        if (!round.bye.isEmpty())
            ++m_histories[m_entrantIndices[round.bye]].byes;
        for (const Pairing& pairing : round.pairings) {
            for (const QString& pupil :
                 pairing.isWalkover() ? QStringList() : QStringList{pairing.first, pairing.second}) {
                EntrantHistory& history = m_histories[m_entrantIndices[pupil]];
                history.startBalance += history.lastStart = pupil == pairing.first ? 1 : -1;
                ++history.games;
                ++history.meetings[m_entrantIndices[pairing.opponentOf(pupil)]];
            }
        }
    }

    /// Whether this is a round robin whose standard schedule (Berger's tables) pairs those two entrants in
    /// the next round.
    bool isScheduled(int one, int other) const {
        return m_tournament.system == Tournament::System::RoundRobin &&
               roundInBergersTables({one, other}, static_cast<int>(m_histories.size())) ==
                   m_tournament.rounds.size() % lastEntrantIndex();
    }

    /// The highest entrant index in Berger's tables, the standard schedule of a round robin. With an odd
    /// number of entrants it belongs to a dummy entrant, whose opponent has the bye.
    int lastEntrantIndex() const { return roundsOfRoundRobin(static_cast<int>(m_histories.size())); }

    /// Chooses the entrant who gets the bye. Each of these rules breaks the ties of the one before:
    /// 1. The entrant has had the fewest byes.
    /// 2. The other entrants can form the most pairs that have not met.
    /// 3. The other entrants can form the most pairs of `m_fairPairs`.
    /// 4. The round robin's schedule gives this entrant the bye.
    /// 5. The entrant has played the most games.
    /// 6. The entrant ranks lowest.
    int chooseBye(Vertices pool) const {
        std::vector<int> candidates(m_ranked.rbegin(), m_ranked.rend());
        std::erase_if(candidates, [&](int entrant) { return !pool[entrant]; });
        return std::ranges::min(candidates, {}, [&](int entrant) {
            const Vertices rest = Vertices(pool).reset(entrant);
            const bool hasByeInSchedule =
                m_histories.size() % 2 == 1 && isScheduled(entrant, lastEntrantIndex());
            return std::tuple(m_histories[entrant].byes, -maximumMatchingSize(m_haveNotMet, rest),
                              -maximumMatchingSize(m_fairPairs, rest), !hasByeInSchedule,
                              -m_histories[entrant].games);
        });
    }

    /// Pairs entrants who are neighbours in `graph`, and removes them from the pool. Going down the
    /// standings, each gets the most suitable opponent that still lets the others form the most pairs.
    QList<Pairing> pairNeighbours(const Graph& graph, Vertices& pool) const {
        QList<Pairing> pairings;
        const int possible = maximumMatchingSize(graph, pool);
        for (const int one : m_ranked) {
            for (const int other : pool[one] ? opponentsFor(one, graph[one] & pool) : std::vector<int>()) {
                const Vertices rest = Vertices(pool).reset(one).reset(other);
                if (pairings.size() + 1 + maximumMatchingSize(graph, rest) == possible) {
                    const auto [first, second] = inOrderOfPlay(one, other);
                    pairings << Pairing{0, m_tournament.entrants[first], m_tournament.entrants[second]};
                    pool = rest;
                    break;
                }
            }
        }
        return pairings;
    }

    /// Returns the allowed opponents of `one`, the most suitable first. Fewer earlier meetings matter most.
    /// Ties go to the opponent in the round robin's schedule, then to the one with the closest points, and
    /// then to the one whose `startBalance` best cancels that of `one`.
    std::vector<int> opponentsFor(int one, Vertices allowed) const {
        std::vector<int> opponents = m_ranked;
        std::erase_if(opponents, [&](int other) { return !allowed[other]; });
        const EntrantHistory& history = m_histories[one];
        std::ranges::stable_sort(opponents, {}, [&](int other) {
            return std::tuple(history.meetings[other], !isScheduled(one, other),
                              std::abs(history.points - m_histories[other].points),
                              std::abs(history.startBalance + m_histories[other].startBalance));
        });
        return opponents;
    }

    /// Returns the two entrants with the one who moves first in front.
    ///
    /// In a round robin the schedule decides. It does not if either has missed a round, or if either's
    /// `startBalance` would go beyond 2 or -2. Then, and in a Swiss, the entrant with the lower
    /// `startBalance` starts. In a tie, the one who did not start last time does.
    Pair inOrderOfPlay(int one, int other) const {
        const auto [low, high] = std::minmax(one, other);
        const auto rounds = m_tournament.rounds.size();
        const auto hasMissedNone = [&](int entrant) {
            return m_histories[entrant].games + m_histories[entrant].byes == rounds;
        };
        const bool lowStartsInSchedule = high == lastEntrantIndex() ? 2 * low < high : (low + high) % 2 == 1;
        const Pair scheduledOrder = lowStartsInSchedule ? Pair(low, high) : Pair(high, low);
        if (isScheduled(one, other) && hasMissedNone(one) && hasMissedNone(other) &&
            m_histories[scheduledOrder.first].startBalance < 2 &&
            m_histories[scheduledOrder.second].startBalance > -2)
            return scheduledOrder;
        const auto startPriority = [this](int entrant) {
            return Pair(m_histories[entrant].startBalance, m_histories[entrant].lastStart);
        };
        // If the two are still tied, `other` starts. `pairNeighbours` passes the lower-ranked entrant as
        // `other`.
        return startPriority(one) < startPriority(other) ? Pair(one, other) : Pair(other, one);
    }

    const Tournament& m_tournament;
    /// Maps each pupil's id to their index in `Tournament::entrants`.
    QHash<QString, int> m_entrantIndices;
    std::vector<EntrantHistory> m_histories;
    std::vector<int> m_ranked; ///< The entrants in the order of the standings.
    Graph m_haveNotMet{};      ///< Joins every two entrants who have not met.
    /// The graph of preferred pairs: entrants who have not met, and who are not both overdue to move first,
    /// or both overdue to move second.
    Graph m_fairPairs{};
};

/// Whether playing `round` would make some pupils meet again in the round after it.
bool forcesRematchInNextRound(Tournament tournament, const Round& round) {
    tournament.rounds << round;
    const Pairer next(tournament);
    return tournament.rounds.size() < tournament.length && next.hasRematchIn(next.round());
}

} // namespace

Round pairRound(const Tournament& tournament) {
    const Pairer pairer(tournament);
    if (tournament.system == Tournament::System::RoundRobin)
        if (const Schedule rounds = remainingRounds(tournament); !rounds.empty())
            return pairer.roundOf(rounds.front());
    Round best = pairer.round();
    if (pairer.hasRematchIn(best) || !forcesRematchInNextRound(tournament, best))
        return best;
    // The best round would force two pupils to meet again in the round after it. Look for an alternative by
    // forbidding each of its pairs in turn, starting with the last.
    for (qsizetype index = best.pairings.size() - 1; index >= 0; --index) {
        Pairer without = pairer;
        without.keepApart(best.pairings.at(index));
        if (Round other = without.round();
            !pairer.hasRematchIn(other) && !forcesRematchInNextRound(tournament, other))
            return other;
    }
    return best;
}

QList<Pairing> pairNewOpponents(const Tournament& tournament, const QStringList& pupils) {
    const Pairer pairer(tournament);
    Vertices pool = pairer.verticesOf(pupils);
    return pairer.pairNewOpponents(pool);
}

} // namespace puntigato
