#pragma once

#include "cli/console/console.h"
#include "play/players/setup.h"

/// The questions that the terminal asks before a game begins. After an invalid answer, the error is explained
/// and the question is repeated.
namespace puntigato {

Game askForGame(Console& console);

/// Asks for the number of players, and then for each player's name and colour.
QList<Player> askForPlayers(Console& console, Game game);

} // namespace puntigato
