#pragma once

#include "cli/games/sitting.h"

namespace puntigato {

void drawGato(Console& console, const Match& match);

/// Plays on, game after game, until the rematch is declined.
void playGato(Sitting& sitting);

} // namespace puntigato
