#pragma once

#include "cli/games/terminal_session.h"

namespace puntigato {

/// The functions that draw and play one of the three games in the terminal.
struct TerminalGame {
    void (*draw)(Console& console, const Match& match);
    /// Plays the referee's game from its current position to its end.
    void (*play)(TerminalSession& session);
    bool asksForPlayers; ///< Whether a new game asks for its players if --player was not given.
};

const TerminalGame& terminalGame(Game game);

/// Prints a line such as "Ana: 3" for each player, in the order in which they move.
void showScores(Console& console, const Match& match);

} // namespace puntigato
