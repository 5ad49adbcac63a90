#pragma once

#include "cli/console/console.h"
#include "play/referee/match.h"

namespace puntigato {

/// A legend with the scores, then the board with its coordinates. 20 dots fit in 80 columns.
void drawDots(Console& console, const Match& match);

} // namespace puntigato
