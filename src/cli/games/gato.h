#pragma once

#include "cli/games/terminal_session.h"

namespace puntigato {

void drawGato(Console& console, const Match& match);

/// Plays on, game after game, until the rematch is declined.
void playGato(TerminalSession& session);

} // namespace puntigato
