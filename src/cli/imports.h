#pragma once

#include "cli/console/console.h"
#include "play/referee/match.h"
#include "session/options/options.h"

namespace puntigato {

/// A game from a text in one of the notations, with the board and the players that the options give. It says
/// on standard error what it has assumed. Throws a Problem.
Match importMatch(Console& console, const Options& options, const QString& text);

} // namespace puntigato
