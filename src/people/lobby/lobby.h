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
    /// The set-up with which the dialog for choosing players ("Entre amigos") opens. It is the first of these
    /// that exists: the one given to `proposeSetup`, the one last chosen in that dialog, or two people on the
    /// game's default board.
    ///
    /// The current person is seated in it. They take the only human seat, or else the first seat if that is a
    /// human's with no name.
    Setup setupOf(Game game) const;
    /// Makes this the set-up that both buttons of the game's card on the home page use ("Jugar" and "Entre
    /// amigos"), until the user chooses another.
    void proposeSetup(const Setup& setup);
    /// The set-up to suggest for a new game that starts from the match's position. If the match is between
    /// two people, the current person and a cat take their places. Otherwise the players stay the same.
    Setup setupToPlayOnFrom(const Match& match) const;

    /// Starts the game for the home page's Play button ("Jugar"). It uses the set-up given to `proposeSetup`,
    /// if any. Otherwise the current person plays the game's default rival, which in Puntito is `presentCat`,
    /// the cat that they have reached.
    GamePtr play(Game game, Level presentCat);
    /// Starts a game without saving its set-up as the last one chosen. Each player whose name is on the
    /// roster is linked to that person.
    GamePtr playWithoutRemembering(const Setup& setup);
    /// Starts a game, and saves its set-up for `setupOf` to offer next time. Each player whose name is on the
    /// roster is linked to that person.
    GamePtr playAndRemember(const Setup& setup);
    /// Starts a game from the record's current position.
    GamePtr playFrom(const Setup& setup, const GameRecord& record);
    /// Starts a duel against the cat `rival`, on that cat's board. If the last game, or the game that
    /// `unfinished` offers, is such a duel and is under way, it is resumed instead.
    GamePtr resumeOrStartDuel(Game game, Level rival);
    /// Like `resumeOrStartDuel`, but also resumes a duel against `rival` that was left unfinished earlier
    /// today, even if other games have been played since.
    GamePtr resumeTodaysOrStartDuel(Game game, Level rival);

    void changePlayers(GameSession& game, const Setup& setup);
    /// Updates the players' names from the roster. A finished game or a room's game is left as it is.
    void updateNames(GameSession& game) const;
    /// Gives the game's only human seat to the current person. This is for a game that was played with no
    /// name.
    void seatCurrentPerson(GameSession& game) const;
    /// Saves in the settings who is to start the next game. Call it before leaving the last game.
    void noteWhoStartsNext();

private:
    /// The set-up of the current person against that level, in which the machine has the game's default name.
    Setup setupAgainst(Game game, Level rival) const;
    /// Like `setupAgainst`, but the machine has the cat's own name.
    Setup setupAgainstCat(Game game, Level rival) const;
    /// Opens the game in that file. Null unless it is an unfinished game with this set-up.
    GamePtr reopen(const QString& path, const Setup& setup);
    /// The unfinished game with this set-up, if it is the last game or the one that `unfinished` offers. Null
    /// otherwise.
    GamePtr gameUnderWay(const Setup& setup);
    Setup withPersonIds(Setup setup) const;
    Setup rememberSetup(const Setup& setup);
    GamePtr start(const Setup& setup);

    OpenGames& m_games;
    People& m_people;
    Settings& m_settings;
    UnfinishedGame m_unfinished{m_games, m_people};
    QMap<Game, Setup> m_proposedSetups;
};

} // namespace puntigato
