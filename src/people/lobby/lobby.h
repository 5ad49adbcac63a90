#pragma once

#include "people/ladder/ladder.h"
#include "people/lobby/unfinished_game.h"
#include "people/roster/people.h"
#include "session/open_games.h"

namespace puntigato {

/// Seats the players of the window's games, and has them take turns at starting, also from one day to the
/// next.
class Lobby : public QObject {
    Q_OBJECT
public:
    Lobby(OpenGames& games, People& people, Settings& settings);

    People& people() const { return m_people; }
    UnfinishedGame& unfinished() { return m_unfinished; }
    /// What "Entre amigos" offers: what was proposed, or else what was last chosen there, or else two people
    /// on the game's own board. Whoever is playing now has a first seat that has no name.
    Setup setupOf(Game game) const;
    /// For both of the card's buttons, until another is chosen.
    void propose(const Setup& setup);
    /// Who might play on from where the match stands: between two people, whoever is playing now and a cat.
    Setup setupFor(const Match& match) const;

    /// "Jugar": what was proposed, or else the game's own rival. In Puntito that is the person's present cat.
    GamePtr play(Game game, Level presentCat);
    /// The set-up's names are looked up, and it is not remembered.
    GamePtr playOnce(const Setup& setup);
    /// The set-up's names are looked up, and it is remembered for "Entre amigos".
    GamePtr playChosen(const Setup& setup);
    /// A game that starts where the record stands.
    GamePtr playFrom(const Setup& setup, const GameRecord& record);
    /// A game against that cat, on its board. If the unfinished game is just that, it goes on.
    GamePtr challenge(Game game, Level rival);
    /// The same, but any such game that was left unfinished today goes on, whatever was played since.
    GamePtr goOnOrChallenge(Game game, Level rival);

    void changePlayers(GameSession& game, const Setup& setup);
    /// Gives the people in an unfinished game here the names that they have now.
    void updateNames(GameSession& game) const;
    /// For when the last game is left.
    void noteWhoStartsNext();

private:
    /// Whoever is playing now against that level, with the game's own names.
    Setup challengeOf(Game game, Level rival) const;
    /// As `challengeOf`, with the cat under its own name.
    Setup duelWith(Game game, Level rival) const;
    /// Null unless that file holds an unfinished game with this set-up.
    GamePtr reopen(const QString& path, const Setup& setup);
    /// Null unless a game with this set-up has been begun and left unfinished.
    GamePtr gameUnderWay(const Setup& setup);
    Setup identified(Setup setup) const;
    Setup remember(const Setup& setup);
    GamePtr start(const Setup& setup);

    OpenGames& m_games;
    People& m_people;
    Settings& m_settings;
    UnfinishedGame m_unfinished{m_games, m_people};
    QMap<Game, Setup> m_proposed;
};

} // namespace puntigato
