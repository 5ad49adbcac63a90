#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/page.h"

/// Each of these asks who is to play in a dialog over the page, and leads from the page to the game that it
/// starts.
namespace puntigato {

/// For a game with the current person. Where the players have no marks, it asks for names and colours;
/// elsewhere only for a partner, if there is anyone on the list.
void askForPair(Page& page, Lobby& lobby, Game game);
/// With all the options of the game's card.
void askForNewGame(Page& page, Lobby& lobby, Game game);
/// Those of a game in play, which goes on if it can. It must last as long as the page.
void askToChangePlayers(Page& page, Lobby& lobby, GameSession& game);
/// For a game that goes on from where the match stands.
void askToPlayFrom(Page& page, Lobby& lobby, const Match& match);

} // namespace puntigato
