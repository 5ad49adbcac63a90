#pragma once

#include "people/ladder/aftermath.h"
#include "people/lobby/unfinished_game.h"

namespace puntigato {

/// Seats the players of the window's games, and has them take turns at starting, also from one day to the
/// next.
class Lobby : public QObject {
    Q_OBJECT
public:
    Lobby(OpenGames& games, People& people, Settings& settings);

    People& people() const { return m_people; }
    UnfinishedGame& unfinished() { return m_unfinished; }
    /// What the game's card starts: what was proposed, or else the last set-up or the game's own. A seat that
    /// is the only person's goes to whoever is playing now.
    Setup setupOf(Game game) const;
    /// In place of the remembered set-up, until another is chosen.
    void propose(const Setup& setup);
    /// Whoever is playing now and the person with this id, or else someone with no name.
    Setup pairOf(Game game, const QString& partner = {}) const;
    /// The two people of the last game, if it was of this kind and is that of whoever is playing now, or else
    /// `pairOf`.
    Setup lastPairOf(Game game) const;
    /// Who might play on from where the match stands: between two people, whoever is playing now and a cat.
    Setup setupFor(const Match& match) const;

    GamePtr play(Game game);
    /// The set-up's names are looked up, and the game's card keeps its own set-up.
    GamePtr playOnce(const Setup& setup);
    /// The set-up's names are looked up, and it is remembered for the game's card.
    GamePtr playChosen(const Setup& setup);
    /// A game that starts where the record stands.
    GamePtr playFrom(const Setup& setup, const GameRecord& record);
    /// A game against that cat, on its board. If the unfinished game is just that, it goes on.
    GamePtr challenge(Game game, Level rival);
    /// For whoever played the game that had this set-up.
    GamePtr take(const Aftermath::Offer& offer, const Setup& last);

    void changePlayers(GameSession& game, const Setup& setup);
    /// Gives the people in an unfinished game here the names that they have now.
    void updateNames(GameSession& game) const;
    /// For when the last game is left.
    void noteWhoStartsNext();

signals:
    /// What `setupOf` says.
    void changed();

private:
    Setup challengeOf(Game game, Level rival) const;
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
