#pragma once

#include "people/history/game_entry.h"
#include "people/roster/people.h"
#include "play/worker.h"
#include "session/open_games.h"

namespace puntigato {

/// Finds the game that the home page's Continue button ("Continuar") offers to the current person: the last
/// game if that is still open, or else a saved game.
class UnfinishedGame : public QObject {
    Q_OBJECT

public:
    UnfinishedGame(const OpenGames& games, const People& people);

    /// The game to offer, or null if there is none. Its `path` is empty if the game is `OpenGames::lastGame`.
    const GameEntry* entry() const { return m_entry ? &*m_entry : nullptr; }
    /// Looks for the game again. The saved games are read in the background.
    void refresh();

signals:
    void changed();

private:
    void setEntry(const std::optional<GameEntry>& entry);

    const OpenGames& m_games;
    const People& m_people;
    std::optional<GameEntry> m_entry;
    Worker m_worker;
};

} // namespace puntigato
