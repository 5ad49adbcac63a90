#include "school/tournament/tournament.h"

#include "school/tournament/pairing.h"
#include "school/tournament/round_robin.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using enum Pairing::Result;

/// Updates the tables whose game has not been played. If one pupil is absent the table becomes a walkover,
/// and if both are it is removed. A walkover becomes pending again when its absent pupil is back.
void noteAbsences(Round& round, const QSet<QString>& absent) {
    round.pairings.removeIf([&](const Pairing& pairing) {
        return (pairing.isPending() || pairing.isWalkover()) && absent.contains(pairing.first) &&
               absent.contains(pairing.second);
    });
    for (Pairing& pairing : round.pairings) {
        if (!pairing.isPending() && !pairing.isWalkover())
            continue;
        const auto ifFirstIsHere = absent.contains(pairing.second) ? SecondAbsent : Pending;
        pairing.result = absent.contains(pairing.first) ? FirstAbsent : ifFirstIsHere;
    }
    if (absent.contains(round.bye))
        round.bye.clear();
}

/// Gives the pairing the lowest free table number, and removes any other table or bye that its pupils had.
void seat(Round& round, Pairing pairing) {
    round.pairings.removeIf(
        [&](const Pairing& other) { return other.seats(pairing.first) || other.seats(pairing.second); });
    if (pairing.seats(round.bye))
        round.bye.clear();
    pairing.table = 1;
    while (pairing.table <= round.pairings.size() && round.pairings[pairing.table - 1].table == pairing.table)
        ++pairing.table;
    round.pairings.insert(pairing.table - 1, pairing);
}

/// Pairs the pupils who have no game in the last round. A pupil who is left over gets the bye, if nobody else
/// has it in this round and the pupil has never had one.
void pairWaitingPupils(Tournament& tournament) {
    Round& round = tournament.rounds.last();
    QStringList waiting = tournament.present();
    waiting.removeIf([&](const QString& pupil) {
        return round.pairingOf(pupil) && !round.pairingOf(pupil)->isWalkover();
    });
    for (const Pairing& pairing : pairNewOpponents(tournament, waiting))
        seat(round, pairing);
    for (const QString& pupil : std::as_const(waiting))
        if (round.bye.isEmpty() && !round.pairingOf(pupil) &&
            std::ranges::count(std::as_const(tournament.rounds), pupil, &Round::bye) == 0)
            round.bye = pupil;
}

/// Sets the length of a round robin to the rounds so far plus those that are still needed.
void fitRoundCount(Tournament& tournament) {
    const auto needed = tournament.rounds.size() + std::ssize(remainingRounds(tournament));
    tournament.length = std::min(static_cast<int>(needed), Tournament::roundCounts.max);
}

} // namespace

int Pairing::pointsOf(const QString& pupil) const {
    if (result == Drawn)
        return Tournament::pointsPerDraw;
    const bool firstWins = result == FirstWon || result == SecondAbsent;
    return !isPending() && firstWins == (pupil == first) ? Tournament::pointsPerWin : 0;
}

bool Round::hasBegun() const {
    return std::ranges::any_of(
        pairings, [](const Pairing& pairing) { return !pairing.isPending() && !pairing.isWalkover(); });
}

const Pairing* Round::pairingOf(const QString& pupil) const {
    const auto found =
        std::ranges::find_if(pairings, [&](const Pairing& pairing) { return pairing.seats(pupil); });
    return found == pairings.end() ? nullptr : &*found;
}

QStringList Tournament::present() const {
    QStringList pupils = entrants;
    pupils.removeIf([this](const QString& pupil) { return absent.contains(pupil); });
    return pupils;
}

QStringList Tournament::withoutTableIn(const Round& round) const {
    QStringList pupils = present();
    pupils.removeIf([&](const QString& pupil) { return round.pairingOf(pupil) != nullptr; });
    return pupils;
}

Pairing& Tournament::pairingAt(int round, int table) {
    if (round < rounds.size())
        for (Pairing& pairing : rounds[round].pairings)
            if (pairing.table == table)
                return pairing;
    throw Problem(Text::tr("Esa mesa ya no está en el torneo."));
}

void Tournament::pairNextRound() {
    if (awaitsResults())
        throw Problem(Text::tr("Faltan resultados de la ronda %1.").arg(rounds.size()));
    if (present().size() < 2)
        throw Problem(Text::tr("Hacen falta al menos dos alumnos presentes."));
    if (rounds.size() >= roundCounts.max)
        throw Problem(Text::tr("Un torneo tiene como mucho %1 rondas.").arg(roundCounts.max));
    if (system == System::RoundRobin && !isOver()) {
        // Recompute the number of rounds, because release 2 did not adjust it when pupils joined or left.
        fitRoundCount(*this);
        if (isOver())
            return;
    }
    rounds << pairRound(*this);
    length = std::max(length, static_cast<int>(rounds.size()));
}

void Tournament::pairAgain() {
    if (!rounds.isEmpty())
        rounds.removeLast();
    if (system == System::RoundRobin)
        fitRoundCount(*this);
    pairNextRound();
}

void Tournament::setPresent(const QStringList& pupils) {
    QStringList all = entrants + pupils;
    all.removeDuplicates();
    if (all.size() > entrantCounts.max)
        throw Problem(Text::tr("En un torneo caben %1 alumnos.").arg(entrantCounts.max));
    const bool followsSchedule =
        system == System::RoundRobin && (!isOver() || remainingRounds(*this).empty());
    entrants = all;
    absent = QSet(all.begin(), all.end()) - QSet(pupils.begin(), pupils.end());
    if (awaitsResults()) {
        noteAbsences(rounds.last(), absent);
        pairWaitingPupils(*this);
    }
    if (followsSchedule)
        fitRoundCount(*this);
}

void Tournament::endNow() {
    if (rounds.size() > 1 && !rounds.last().hasBegun())
        rounds.removeLast();
    if (!rounds.isEmpty())
        rounds.last().pairings.removeIf(std::mem_fn(&Pairing::isPending));
    length = std::max(roundCounts.min, static_cast<int>(rounds.size()));
}

} // namespace puntigato
