#pragma once

#include "play/referee/referee.h"
#include "storage/games/game_file.h"

namespace puntigato {

/// Keeps each of a referee's games in a file of its own, after every move. A game that no person has touched
/// gets none.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Referee& referee, SavedGames& saved);

    /// Of the present game.
    const GameFile& file() const { return m_file; }

    /// Hands the referee a game that has been read.
    void resume(const OpenedGame& game);
    /// For a room's game that has just begun on the referee. `SavedGames::read` goes on from its file only as
    /// a copy, since the room may write that again.
    void keepAsMirror(const QString& identity);
    /// Gives the game its file if it has none yet, as a move would.
    void save();

private:
    Referee& m_referee;
    GameFile m_file;
};

} // namespace puntigato
