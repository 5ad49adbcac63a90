#pragma once

#include "school/tournament/tournament.h"

namespace puntigato {

/// One line of a tournament's standings.
struct Placing {
    QString pupil;
    int points = 0;
    // The next two fields break ties in points, in this order. In a Swiss tournament, a bye or a walkover
    // adds nothing to them.
    int buchholz = 0;        ///< The sum of the opponents' points.
    int sonnebornBerger = 0; ///< The sum of each opponent's points times the points scored against them.
    int place = 0; ///< The rank, from 1. Pupils who tie in points and in both tie-breaks share a rank.
    bool hasLeft = false;
};

/// Returns the standings: every entrant, the best first. Those who tie keep their order in
/// `Tournament::entrants`.
QList<Placing> placingsOf(const Tournament& tournament);

/// The placings that are shown to the whole class: the top third, or the top three if that is more. Nobody
/// without points is included, and neither is whoever is last, unless all tie.
QList<Placing> leadersOf(QList<Placing> placings);
/// Whether the pupil has had a game, a bye or a win by walkover.
bool tookPart(const Tournament& tournament, const QString& pupil);

/// Explains the scoring and the tie-breaks, in the current language.
QString explainPlacings(Tournament::System system);

} // namespace puntigato
