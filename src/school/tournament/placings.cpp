#include "school/tournament/placings.h"

#include "text/tr.h"

#include <QHash>

namespace puntigato {
namespace {

/// The points that a pupil got from one game, bye or walkover (a win because the opponent was absent).
struct Encounter {
    QString pupil;
    QString opponent; ///< Empty for a bye or a walkover in a Swiss.
    int points;
};

QList<Encounter> encountersOfSwiss(const Tournament& tournament) {
    QList<Encounter> all;
    for (const Round& round : tournament.rounds) {
        if (!round.bye.isEmpty())
            all << Encounter{round.bye, {}, Tournament::pointsPerWin};
        for (const Pairing& pairing : round.pairings) {
            for (const QString& pupil : {pairing.first, pairing.second}) {
                const int points = pairing.pointsOf(pupil);
                if (pairing.isWalkover() ? points > 0 : !pairing.isPending())
                    all << Encounter{pupil, pairing.isWalkover() ? QString() : pairing.opponentOf(pupil),
                                     points};
            }
        }
    }
    return all;
}

/// Follows FIDE's rules for round robins, so that all who stay are scored against the same opponents. If a
/// pupil leaves with less than half of their games played, none of those games counts for anybody. Otherwise
/// the pupil loses the remaining games.
QList<Encounter> encountersOfRoundRobin(const Tournament& tournament) {
    QList<Encounter> all;
    QHash<QString, QSet<QString>> opponents;
    QSet<std::pair<QString, QString>> walkovers; // The winner, and the one who was absent.
    for (const Round& round : tournament.rounds) {
        for (const Pairing& pairing : round.pairings) {
            for (const QString& pupil : {pairing.first, pairing.second}) {
                const QString& opponent = pairing.opponentOf(pupil);
                if (pairing.isWalkover() && pairing.pointsOf(pupil) > 0)
                    walkovers.insert({pupil, opponent});
                if (pairing.isWalkover() || pairing.isPending())
                    continue;
                all << Encounter{pupil, opponent, pairing.pointsOf(pupil)};
                opponents[pupil] << opponent;
            }
        }
    }
    const auto isAnnulled = [&](const QString& pupil) {
        return tournament.absent.contains(pupil) &&
               2 * opponents.value(pupil).size() < tournament.entrants.size() - 1;
    };
    for (const QString& pupil : tournament.entrants) {
        for (const QString& other : tournament.entrants) {
            const bool winsByWithdrawal =
                tournament.absent.contains(other) && !tournament.absent.contains(pupil);
            if (!opponents.value(pupil).contains(other) &&
                (winsByWithdrawal || (tournament.isOver() && walkovers.contains({pupil, other}))))
                all << Encounter{pupil, other, Tournament::pointsPerWin};
        }
    }
    all.removeIf([&](const Encounter& each) { return isAnnulled(each.pupil) || isAnnulled(each.opponent); });
    return all;
}

std::tuple<int, int, int> rankingKeyOf(const Placing& placing) {
    return {placing.points, placing.buchholz, placing.sonnebornBerger};
}

} // namespace

QList<Placing> placingsOf(const Tournament& tournament) {
    const QList<Encounter> encounters = tournament.system == Tournament::System::Swiss
                                            ? encountersOfSwiss(tournament)
                                            : encountersOfRoundRobin(tournament);
    QHash<QString, Placing> byPupil;
    for (const Encounter& encounter : encounters)
        byPupil[encounter.pupil].points += encounter.points;
    for (const auto& [pupil, opponent, points] : encounters) {
        const int strength = byPupil.value(opponent).points;
        byPupil[pupil].buchholz += strength;
        byPupil[pupil].sonnebornBerger += strength * points;
    }
    QList<Placing> placings;
    for (const QString& pupil : tournament.entrants) {
        placings << byPupil.value(pupil);
        placings.last().pupil = pupil;
        placings.last().hasLeft = tournament.absent.contains(pupil);
    }
    std::ranges::stable_sort(placings, std::greater(), rankingKeyOf);
    for (int index = 0; index < placings.size(); ++index) {
        const bool ties = index > 0 && rankingKeyOf(placings[index]) == rankingKeyOf(placings[index - 1]);
        placings[index].place = ties ? placings[index - 1].place : index + 1;
    }
    return placings;
}

QList<Placing> placingsShownToClass(QList<Placing> placings) {
    constexpr qsizetype podiumSize = 3;
    const auto lowestShown = std::max(podiumSize, placings.size() / 3);
    const int last = placings.isEmpty() ? 0 : placings.last().place;
    placings.removeIf([&](const Placing& each) {
        return each.place > lowestShown || each.points == 0 || (each.place == last && last > 1);
    });
    return placings;
}

bool tookPart(const Tournament& tournament, const QString& pupil) {
    return std::ranges::any_of(tournament.rounds, [&](const Round& round) {
        const Pairing* pairing = round.pairingOf(pupil);
        return round.bye == pupil || (pairing && (!pairing->isWalkover() || pairing->pointsOf(pupil) > 0));
    });
}

QString explainPlacings(Tournament::System system) {
    return (system == Tournament::System::Swiss
                ? Text::tr("Ganar o descansar da 2 puntos, y empatar, 1.")
                : Text::tr(
                      "Ganar da 2 puntos, y empatar, 1. Quien se va pierde las partidas que le faltan; si jugó menos de la mitad, no cuenta ninguna.")) +
           ' ' +
           Text::tr(
               "Desempatan los dos números pequeños: los puntos que suman todos tus rivales y, después, el doble de los puntos de aquellos a quienes ganaste más los de aquellos con quienes empataste.");
}

} // namespace puntigato
