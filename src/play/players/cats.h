#pragma once

#include "engine/levels.h"

#include <QString>

namespace puntigato {

/// Each level of the machine is presented as a cat. The cat's name is the same in every language.
QString catName(Level level);

/// A sentence in which the cat says how it plays, in the current language.
QString catDescription(Level level);

/// The index of the level among the game's levels. The weakest level is 0.
int levelIndexOf(Game game, Level level);

/// The level's number, counted from 1, as text: "nivel 3".
QString describeLevelNumber(Game game, Level level);

/// The cat's name and its level's number: "Canela, nivel 2".
QString describe(Game game, Level level);

} // namespace puntigato
