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
    /// Call this when a network room's game has just begun on the referee. The game is saved at
    /// `DataFolder::mirrorPath`. `SavedGames::read` opens such a file only as a copy, since the room may
    /// write to the file again.
    void keepAsMirror(const QString& identity);
    /// Saves the game now. Creates its file if there is none yet and the game has something worth saving.
    void save();

private:
    Referee& m_referee;
    GameFile m_file;
};

} // namespace puntigato
