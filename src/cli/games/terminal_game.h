#pragma once

#include "cli/games/terminal_session.h"

namespace puntigato {

/// How one game looks and is played as text.
struct TerminalGame {
    void (*draw)(Console& console, const Match& match);
    /// From wherever the referee's game stands, to its end.
    void (*play)(TerminalSession& session);
    bool asksForPlayers;
};

const TerminalGame& terminalGame(Game game);

/// "Ana: 3", a line for each player in the order in which they move.
void showScores(Console& console, const Match& match);

} // namespace puntigato
