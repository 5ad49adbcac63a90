#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/page.h"

/// Each of these asks who is to play in a dialog over the page, and leads from the page to the game that it
/// starts.
namespace puntigato {

/// "Entre amigos".
void askForNewGame(Page& page, Lobby& lobby, Game game);
/// Those of a game in play, which goes on if it can. It must last as long as the page.
void askToChangePlayers(Page& page, Lobby& lobby, GameSession& game);
/// For a game that goes on from where the match stands.
void askToPlayFrom(Page& page, Lobby& lobby, const Match& match);

} // namespace puntigato
