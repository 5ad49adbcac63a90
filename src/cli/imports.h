#pragma once

#include "cli/console/console.h"
#include "play/referee/match.h"
#include "session/options/options.h"

namespace puntigato {

/// Reads a game from a text in one of the notations, using the board and the players that the options give.
/// Any assumptions are reported on standard error. Throws a Problem.
Match importMatch(Console& console, const Options& options, const QString& text);

} // namespace puntigato
