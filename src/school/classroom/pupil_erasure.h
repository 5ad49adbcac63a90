#pragma once

#include "people/roster/people.h"
#include "storage/games/saved_games.h"

namespace puntigato {

/// Whether the person of the roster exists only as that pupil. False for someone who already played on this
/// computer, and was then merged with the pupil.
bool isOnlyAPupil(const Person& person, const QString& pupil);

/// Permanently erases what those pupils have on this computer outside their class's folder: their names,
/// their progress, and the games that they share with no other person of this computer. Throws a Problem.
void erasePupilsAsPeople(const QSet<QString>& pupils, People& people, SavedGames& saved, Settings& settings);

} // namespace puntigato
