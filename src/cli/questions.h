#pragma once

#include "cli/console/console.h"
#include "play/players/setup.h"

/// What is asked before a game begins. A refused answer is explained and asked for again.
namespace puntigato {

Game askForGame(Console& console);

/// How many play, then each one's name and colour.
QList<Player> askForPlayers(Console& console, Game game);

} // namespace puntigato
