#pragma once

#include "school/tournament/tournament.h"

namespace puntigato {

/// One line of a tournament's standings.
struct Placing {
    QString pupil;
    int points = 0;
    // Ties in points are broken by `buchholz`, and then by `sonnebornBerger`. In a Swiss tournament, a bye or
    // a walkover adds nothing to either.
    int buchholz = 0;        ///< The sum of the opponents' points.
    int sonnebornBerger = 0; ///< The sum of each opponent's points times the points scored against them.
    int place = 0; ///< The rank, from 1. Pupils who tie in points and in both tie-breaks share a rank.
    bool hasLeft = false;
};

/// Returns the standings: every entrant, the best first. Those who tie keep their order in
/// `Tournament::entrants`.
QList<Placing> placingsOf(const Tournament& tournament);

/// The placings that are shown to the whole class: the top third, or the top three if that is more. It leaves
/// out pupils with no points, and those in last place unless everybody is tied.
QList<Placing> placingsShownToClass(QList<Placing> placings);
/// Whether the pupil has had a game, a bye or a win by walkover.
bool tookPart(const Tournament& tournament, const QString& pupil);

/// Explains the scoring and the tie-breaks, in the current language.
QString explainPlacings(Tournament::System system);

} // namespace puntigato
