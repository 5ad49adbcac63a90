#pragma once

#include "cli/games/terminal_session.h"

namespace puntigato {

void drawGato(Console& console, const Match& match);

/// Plays game after game, until the user declines a rematch.
void playGato(TerminalSession& session);

} // namespace puntigato
