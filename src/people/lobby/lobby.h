#pragma once

#include "people/ladder/ladder.h"
#include "people/lobby/unfinished_game.h"
#include "people/roster/people.h"
#include "session/open_games.h"

namespace puntigato {

/// Starts the window's games. It chooses who sits where, and has the players take turns at starting, even
/// from one run of the program to the next.
class Lobby : public QObject {
    Q_OBJECT
public:
    Lobby(OpenGames& games, People& people, Settings& settings);

    People& people() const { return m_people; }
    UnfinishedGame& unfinished() { return m_unfinished; }
    /// The set-up that "Entre amigos" offers: the one given to `propose`, or else the one last chosen there,
    /// or else two people on the game's default board. The current person takes the seat of a lone human
    /// player, or else the first seat if that has no name.
    Setup setupOf(Game game) const;
    /// Makes this the set-up for both "Jugar" and "Entre amigos" on the game's card, until another is chosen.
    void propose(const Setup& setup);
    /// The players to suggest for playing on from the match's position. Two people are replaced by the
    /// current person and a cat; any other players stay.
    Setup setupFor(const Match& match) const;

    /// For "Jugar": starts the proposed set-up, or else a game against the game's default rival. In Puntito
    /// that rival is `presentCat`, the cat that the person has reached.
    GamePtr play(Game game, Level presentCat);
    /// Starts a game without remembering its set-up. The names are looked up on the roster.
    GamePtr playOnce(const Setup& setup);
    /// Starts a game, and remembers its set-up for "Entre amigos". The names are looked up on the roster.
    GamePtr playChosen(const Setup& setup);
    /// Starts a game from the record's current position.
    GamePtr playFrom(const Setup& setup, const GameRecord& record);
    /// Starts a game against that cat, on the cat's board. If the last game or the `unfinished` one is such a
    /// game and is under way, it is resumed instead.
    GamePtr challenge(Game game, Level rival);
    /// Like `challenge`, but also resumes any such game that was left unfinished today, whatever has been
    /// played since.
    GamePtr goOnOrChallenge(Game game, Level rival);

    void changePlayers(GameSession& game, const Setup& setup);
    /// Updates the players' names from the roster. A finished game or a room's game is left as it is.
    void updateNames(GameSession& game) const;
    /// Saves who is to start the next game. Call it when the last game is being left.
    void noteWhoStartsNext();

private:
    /// The set-up of the current person against that level, in which the machine has the game's default name.
    Setup setupAgainst(Game game, Level rival) const;
    /// Like `setupAgainst`, but the machine has the cat's own name.
    Setup setupAgainstCat(Game game, Level rival) const;
    /// Null unless that file holds an unfinished game with this set-up.
    GamePtr reopen(const QString& path, const Setup& setup);
    /// Null unless a game with this set-up has been begun and left unfinished.
    GamePtr gameUnderWay(const Setup& setup);
    Setup withPersonIds(Setup setup) const;
    Setup remember(const Setup& setup);
    GamePtr start(const Setup& setup);

    OpenGames& m_games;
    People& m_people;
    Settings& m_settings;
    UnfinishedGame m_unfinished{m_games, m_people};
    QMap<Game, Setup> m_proposed;
};

} // namespace puntigato
