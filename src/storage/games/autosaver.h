#pragma once

#include "play/referee/referee.h"
#include "storage/games/game_file.h"

namespace puntigato {

/// Saves each of a referee's games to a file of its own, after every move. No file is created until the game
/// has something worth saving (see `Match::isUntouched`).
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Referee& referee, SavedGames& saved);

    /// The file of the referee's current game.
    const GameFile& file() const { return m_file; }

    /// Has the referee continue a game that `SavedGames::read` returned, and saves that game from now on.
    void resume(const OpenedGame& game);
    /// Saves the referee's game as a mirror (this computer's copy of a room's game), at the
    /// `DataFolder::mirrorPath` of `identity`. Call it when the room's game has just begun.
    /// `SavedGames::read` opens a mirror's file only as a copy, since the room may write to the file again.
    void keepAsMirror(const QString& identity);
    /// Saves the game now. Creates its file if there is none yet and the game has something worth saving.
    void save();

private:
    Referee& m_referee;
    GameFile m_file;
};

} // namespace puntigato
