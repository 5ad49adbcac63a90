#pragma once

#include "model/history/game_entry.h"
#include "model/ladder/aftermath.h"
#include "model/play/referee.h"

namespace puntigato {

/// Seats the players of the window's games, and has them take turns at starting, also from one day to the
/// next.
class Lobby : public QObject {
    Q_OBJECT
public:
    Lobby(Referee& referee, People& people, Settings& settings);

    /// What the game's card starts: what was proposed, or else the last set-up or the game's own. A seat that
    /// is the only person's goes to whoever is playing now.
    Setup setupOf(Game game) const;
    /// In place of the remembered set-up, until another is chosen.
    void propose(const Setup& setup);

    void play(Game game);
    /// Whoever is playing now and the person with this id, or else someone with no name.
    Setup pairOf(Game game, const QString& partner = {}) const;
    /// Its names are looked up, and the game's card keeps its own set-up.
    void playOnce(const Setup& setup);
    /// A game against that cat, on its board.
    void challenge(Game game, Level rival);
    /// Whether this is that game, begun and unfinished. It is gone on with, and not left for another.
    bool isChallengeUnderWay(const GameEntry::Summary& found, Game game, Level rival) const;
    /// For whoever played the present game.
    void take(const Aftermath::Offer& offer);
    // These two are for a set-up that someone chose. It is remembered, and its names are looked up.
    void playChosen(const Setup& setup);
    void changePlayers(const Setup& setup);

    /// Who might play on from where the match stands: between two people, whoever is playing now and a cat.
    Setup setupFor(const Match& match) const;
    /// A game that starts where the record stands.
    void playFrom(const Setup& setup, const GameRecord& record);

    /// Gives the people in an unfinished game the names that they have now.
    void updateNames();
    /// For when the present game is left.
    void noteWhoStartsNext();

signals:
    /// What `setupOf` says.
    void changed();

private:
    Setup challengeOf(Game game, Level rival) const;
    Setup identified(Setup setup) const;
    Setup remember(const Setup& setup);
    void start(const Setup& setup);

    Referee& m_referee;
    People& m_people;
    Settings& m_settings;
    QMap<Game, Setup> m_proposed;
};

} // namespace puntigato
