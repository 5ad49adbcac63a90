#pragma once

#include "cli/console/console.h"
#include "play/referee/match.h"

namespace puntigato {

/// Draws a legend with the scores, and then the board with its coordinates. A board 20 dots wide fits in 80
/// columns.
void drawDots(Console& console, const Match& match);

} // namespace puntigato
