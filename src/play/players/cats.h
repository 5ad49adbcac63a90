#pragma once

#include "engine/levels.h"

#include <QString>

namespace puntigato {

/// Each level is a cat. Its name is the same in every language.
QString catName(Level level);

/// What it says of how it plays, in the current language.
QString catLine(Level level);

/// Its place among the game's cats, from 0 for the gentlest.
int rungOf(Game game, Level level);

/// "nivel 3".
QString rankOf(Game game, Level level);

/// "Canela, nivel 2".
QString describe(Game game, Level level);

} // namespace puntigato
