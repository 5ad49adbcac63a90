#include "school/tournament/placings.h"

#include "text/tr.h"

#include <QHash>

namespace puntigato {
namespace {

/// A bye or a walkover has no opponent.
struct Encounter {
    QString pupil;
    QString opponent;
    int points;
};

QList<Encounter> encountersOf(const Tournament& tournament) {
    QList<Encounter> all;
    for (const Round& round : tournament.rounds) {
        if (!round.bye.isEmpty())
            all << Encounter{round.bye, {}, Tournament::forAWin};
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

std::tuple<int, int, int> meritOf(const Placing& placing) {
    return {placing.points, placing.buchholz, placing.sonnebornBerger};
}

} // namespace

QList<Placing> placingsOf(const Tournament& tournament) {
    const QList<Encounter> encounters = encountersOf(tournament);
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
    }
    std::ranges::stable_sort(placings, std::greater(), meritOf);
    for (int index = 0; index < placings.size(); ++index) {
        const bool ties = index > 0 && meritOf(placings[index]) == meritOf(placings[index - 1]);
        placings[index].place = ties ? placings[index - 1].place : index + 1;
    }
    return placings;
}

bool tookPart(const Tournament& tournament, const QString& pupil) {
    return std::ranges::any_of(tournament.rounds, [&](const Round& round) {
        const Pairing* pairing = round.pairingOf(pupil);
        return round.bye == pupil || (pairing && (!pairing->isWalkover() || pairing->pointsOf(pupil) > 0));
    });
}

QString explainPlacings() {
    return Text::tr(
        "Ganar o descansar da 2 puntos, y empatar, 1. Desempatan los dos números pequeños: los puntos que suman todos tus rivales y, después, el doble de los puntos de aquellos a quienes ganaste más los de aquellos con quienes empataste.");
}

} // namespace puntigato
