#pragma once

#include "school/tournament/tournament.h"

namespace puntigato {

/// One line of a tournament's standings.
struct Placing {
    QString pupil;
    int points = 0;
    // The tie-breaks, in their order. In a Swiss, a round won without a game adds nothing.
    int buchholz = 0;        ///< The points of the opponents.
    int sonnebornBerger = 0; ///< The same, each times the points scored against them.
    int place = 0;           ///< From 1. Those who tie in all three share it.
    bool hasLeft = false;
};

/// Every entrant, the best first, and those who tie in the order of the draw.
QList<Placing> placingsOf(const Tournament& tournament);

/// The first third, or the first three, for the whole class to see. It never has whoever is last.
QList<Placing> leadersOf(QList<Placing> placings);
/// Whether the pupil has had a game or a bye.
bool tookPart(const Tournament& tournament, const QString& pupil);

/// The scoring and the tie-breaks, in the current language.
QString explainPlacings(Tournament::System system);

} // namespace puntigato
