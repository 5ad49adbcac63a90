#pragma once

#include "cli/games/terminal_session.h"
#include "rules/grid/board.h"

/// Tres en raya in the terminal. The game follows a classroom programming exercise that asks for five
/// functions. Two of them, `showBoard` and `enterMove`, are here. `freeSquares` and `victoryFor` are in
/// rules/grid/board.h, and `machineMove` is in engine/grid/players.h.
namespace puntigato {

void showBoard(Console& console, const grid::Board& board);

/// Asks the person for a square until they name a free one, and plays it.
void enterMove(TerminalSession& session);

void drawClassic(Console& console, const Match& match);
void playClassic(TerminalSession& session);

} // namespace puntigato
