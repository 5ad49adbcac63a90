#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/page.h"

/// Each of these functions opens the players' dialog over a page. If the user starts a game in the dialog,
/// the page then leads to that game.
namespace puntigato {

/// Asks for the players of a new game ("Entre amigos").
void askForNewGame(Page& page, Lobby& lobby, Game game);
/// Lets the user change the players of an open game. The game then continues with the new players. If it is
/// over, or if the user changes another option too, a new game starts instead. `game` must live as long as
/// `page`.
void askToChangePlayers(Page& page, Lobby& lobby, GameSession& game);
/// Asks for the players of a new game that starts from the match's current position.
void askToPlayFrom(Page& page, Lobby& lobby, const Match& match);

} // namespace puntigato
