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
    /// Saves the referee's game as a mirror, which is this computer's copy of a game in a network room. The
    /// file's path is `DataFolder::mirrorPath` for `roomGameKey`. Call it when the room's game has just
    /// begun. The room's game may write that file again at any time, so `SavedGames::read` never continues it
    /// in place, and saves any further moves to a copy.
    void keepAsMirror(const QString& roomGameKey);
    /// Saves the game now. Creates its file if there is none yet and the game has something worth saving.
    void save();

private:
    Referee& m_referee;
    GameFile m_file;
};

} // namespace puntigato
