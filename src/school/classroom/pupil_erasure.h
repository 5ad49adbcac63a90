#pragma once

#include "people/roster/people.h"
#include "storage/games/saved_games.h"

namespace puntigato {

/// Whether the person of the roster exists only as that pupil. False for someone who already played on this
/// computer, and was then merged with the pupil.
bool isOnlyAPupil(const Person& person, const QString& pupil);

/// Permanently erases what this computer keeps of those pupils outside their class's folder. That is their
/// names, their progress, and their saved games, except games in which another person of this computer
/// played. Throws a Problem.
void erasePersonalDataOfPupils(const QSet<QString>& pupils, People& people, SavedGames& saved,
                               Settings& settings);

} // namespace puntigato
