#include "school/tournament/pairing.h"

#include "school/tournament/matching.h"
#include "school/tournament/placings.h"
#include "school/tournament/round_robin.h"

#include <QHash>

namespace puntigato {
namespace {

using namespace matching;
static_assert(Tournament::sizes.most <= mostVertices);

/// An entrant's past. Entrants go by their places in the draw.
struct Form {
    int points = 0;
    int byes = 0;
    int games = 0;
    int lead = 0;     ///< The games that they started, less the others.
    int lastLead = 0; ///< What the last game added to that.
    std::array<int, mostVertices> meetings{};
};

using Pair = std::pair<int, int>;

class Pairer {
public:
    explicit Pairer(const Tournament& tournament)
        : m_tournament(tournament), m_forms(tournament.entrants.size()) {
        for (const QString& pupil : tournament.entrants)
            m_entrants.insert(pupil, static_cast<int>(m_entrants.size()));
        for (const Round& round : tournament.rounds)
            note(round);
        for (const Placing& placing : placingsOf(tournament)) {
            m_ranked.push_back(m_entrants[placing.pupil]);
            m_forms[m_ranked.back()].points = placing.points;
        }
        for (const int one : m_ranked) {
            for (const int other : m_ranked) {
                const int lead = m_forms[one].lead;
                m_strangers[one][other] = one != other && m_forms[one].meetings[other] == 0;
                const bool bothAreOwed = std::min(std::abs(lead), std::abs(m_forms[other].lead)) >= 2 &&
                                         lead * m_forms[other].lead > 0;
                m_fair[one][other] = m_strangers[one][other] && !bothAreOwed;
            }
        }
    }

    void keepApart(const Pairing& pairing) {
        const int one = m_entrants[pairing.first];
        const int other = m_entrants[pairing.second];
        for (Graph* graph : {&m_strangers, &m_fair})
            (*graph)[one][other] = (*graph)[other][one] = false;
    }

    bool repeatsIn(const Round& round) const {
        return std::ranges::any_of(round.pairings, [this](const Pairing& pairing) {
            return m_forms[m_entrants[pairing.first]].meetings[m_entrants[pairing.second]] > 0;
        });
    }

    Round round() const {
        Vertices pool = among(m_tournament.present());
        Round round;
        if (pool.count() % 2 == 1) {
            const int bye = byeAmong(pool);
            round.bye = m_tournament.entrants[bye];
            pool.reset(bye);
        }
        round.pairings = pairStrangers(pool);
        Graph anyone;
        for (const int entrant : m_ranked)
            anyone[entrant].set().reset(entrant);
        round.pairings << pairAlong(anyone, pool);
        for (int table = 0; Pairing & pairing : round.pairings)
            pairing.table = ++table;
        return round;
    }

    /// Whoever has no game in it rests.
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

    Vertices among(const QStringList& pupils) const {
        Vertices pool;
        for (const QString& pupil : pupils)
            pool.set(m_entrants[pupil]);
        return pool;
    }

    /// Those who are paired leave the pool.
    QList<Pairing> pairStrangers(Vertices& pool) const {
        return pairAlong(mostPairs(m_fair, pool) == mostPairs(m_strangers, pool) ? m_fair : m_strangers,
                         pool);
    }

private:
    void note(const Round& round) {
        if (!round.bye.isEmpty())
            ++m_forms[m_entrants[round.bye]].byes;
        for (const Pairing& pairing : round.pairings) {
            for (const QString& pupil :
                 pairing.isWalkover() ? QStringList() : QStringList{pairing.first, pairing.second}) {
                Form& form = m_forms[m_entrants[pupil]];
                form.lead += form.lastLead = pupil == pairing.first ? 1 : -1;
                ++form.games;
                ++form.meetings[m_entrants[pairing.opponentOf(pupil)]];
            }
        }
    }

    bool isScheduled(int one, int other) const {
        return m_tournament.system == Tournament::System::RoundRobin &&
               roundInBergersTables({one, other}, static_cast<int>(m_forms.size())) ==
                   m_tournament.rounds.size() % lastSeat();
    }

    int lastSeat() const { return static_cast<int>(m_forms.size() - 1) | 1; }

    int byeAmong(Vertices pool) const {
        std::vector<int> candidates(m_ranked.rbegin(), m_ranked.rend());
        std::erase_if(candidates, [&](int entrant) { return !pool[entrant]; });
        return std::ranges::min(candidates, {}, [&](int entrant) {
            const Vertices rest = Vertices(pool).reset(entrant);
            const bool restsByTable = m_forms.size() % 2 == 1 && isScheduled(entrant, lastSeat());
            return std::tuple(m_forms[entrant].byes, -mostPairs(m_strangers, rest), -mostPairs(m_fair, rest),
                              !restsByTable, -m_forms[entrant].games);
        });
    }

    /// From the top, each takes the opponent who fits best among those that cost the others no pair.
    QList<Pairing> pairAlong(const Graph& graph, Vertices& pool) const {
        QList<Pairing> pairings;
        const int possible = mostPairs(graph, pool);
        for (const int one : m_ranked) {
            for (const int other : pool[one] ? opponentsFor(one, graph[one] & pool) : std::vector<int>()) {
                const Vertices rest = Vertices(pool).reset(one).reset(other);
                if (pairings.size() + 1 + mostPairs(graph, rest) == possible) {
                    const auto [first, second] = inOrderOfPlay(one, other);
                    pairings << Pairing{0, m_tournament.entrants[first], m_tournament.entrants[second]};
                    pool = rest;
                    break;
                }
            }
        }
        return pairings;
    }

    std::vector<int> opponentsFor(int one, Vertices allowed) const {
        std::vector<int> opponents = m_ranked;
        std::erase_if(opponents, [&](int other) { return !allowed[other]; });
        const Form& form = m_forms[one];
        std::ranges::stable_sort(opponents, {}, [&](int other) {
            return std::tuple(form.meetings[other], !isScheduled(one, other),
                              std::abs(form.points - m_forms[other].points),
                              std::abs(form.lead + m_forms[other].lead));
        });
        return opponents;
    }

    Pair inOrderOfPlay(int one, int other) const {
        const auto [low, high] = std::minmax(one, other);
        const auto rounds = m_tournament.rounds.size();
        const auto hasMissedNone = [&](int entrant) {
            return m_forms[entrant].games + m_forms[entrant].byes == rounds;
        };
        const bool lowStartsByTable = high == lastSeat() ? 2 * low < high : (low + high) % 2 == 1;
        const Pair byTable = lowStartsByTable ? Pair(low, high) : Pair(high, low);
        if (isScheduled(one, other) && hasMissedNone(one) && hasMissedNone(other) &&
            m_forms[byTable.first].lead < 2 && m_forms[byTable.second].lead > -2)
            return byTable;
        const auto claim = [this](int entrant) {
            return Pair(m_forms[entrant].lead, m_forms[entrant].lastLead);
        };
        return claim(one) < claim(other) ? Pair(one, other)
                                         : Pair(other, one); // In a tie, whoever is behind.
    }

    const Tournament& m_tournament;
    QHash<QString, int> m_entrants;
    std::vector<Form> m_forms;
    std::vector<int> m_ranked;
    Graph m_strangers{};
    Graph m_fair{}; ///< Strangers, unless both are owed the same turn.
};

bool forcesRepeats(Tournament tournament, const Round& round) {
    tournament.rounds << round;
    const Pairer next(tournament);
    return tournament.rounds.size() < tournament.length && next.repeatsIn(next.round());
}

} // namespace

Round pairRound(const Tournament& tournament) {
    const Pairer pairer(tournament);
    if (tournament.system == Tournament::System::RoundRobin)
        if (const Schedule rounds = remainingRounds(tournament); !rounds.empty())
            return pairer.roundOf(rounds.front());
    Round best = pairer.round();
    if (pairer.repeatsIn(best) || !forcesRepeats(tournament, best))
        return best;
    for (qsizetype index = best.pairings.size() - 1; index >= 0; --index) {
        Pairer without = pairer;
        without.keepApart(best.pairings.at(index));
        if (Round other = without.round(); !pairer.repeatsIn(other) && !forcesRepeats(tournament, other))
            return other;
    }
    return best;
}

QList<Pairing> pairStrangers(const Tournament& tournament, const QStringList& pupils) {
    const Pairer pairer(tournament);
    Vertices pool = pairer.among(pupils);
    return pairer.pairStrangers(pool);
}

} // namespace puntigato
