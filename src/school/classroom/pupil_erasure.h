#pragma once

#include "people/roster/people.h"
#include "storage/games/saved_games.h"

namespace puntigato {

/// False for someone who played here before the class did, and was merged with that pupil.
bool isOnlyAPupil(const Person& person, const QString& pupil);

/// Erases for good what those pupils have on this computer outside their class: their names, their progress,
/// and the games that they share with nobody else on the list. Throws a Problem.
void erasePupilsAsPeople(const QSet<QString>& pupils, People& people, SavedGames& saved, Settings& settings);

} // namespace puntigato
