#pragma once

#include "model/launch/lobby.h"

#include <QWidget>

namespace puntigato {

class PlayersDialog;

/// Asks who is to play, and hands the answer to the lobby.
class PlayerCommands : public QObject {
    Q_OBJECT

public:
    PlayerCommands(QWidget& window, const Referee& referee, People& people, Lobby& lobby)
        : m_window(window), m_referee(referee), m_people(people), m_lobby(lobby) {}

    /// For a game with the current person. Where the players have no marks, it asks for names and colours;
    /// elsewhere only for a partner, if there is anyone on the list.
    void askForPartner(Game game);
    void askForNewGame(Game game) { ask(m_lobby.setupOf(game)); }
    /// Those of the referee's game.
    void askToChange();
    /// For a game that goes on from where the match stands.
    void askToPlayFrom(const Match& match);

private:
    PlayersDialog* ask(const Setup& setup);

    QWidget& m_window;
    const Referee& m_referee;
    People& m_people;
    Lobby& m_lobby;
};

} // namespace puntigato
