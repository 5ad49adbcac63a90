#pragma once

#include "cli/console/console.h"
#include "model/launch/options.h"
#include "model/play/match.h"

namespace puntigato {

/// Whether the file is a saved game, as far as that can be told without using up a pipe.
bool isSavedGame(const QString& path);

/// A game from a text in one of the notations, with the board and the players that the options give. It says
/// on standard error what it has assumed. Throws a Problem.
Match importMatch(Console& console, const Options& options, const QString& text);

} // namespace puntigato
