#pragma once

#include "storage/games/game_index.h"
#include "storage/games/game_writer.h"

namespace puntigato {

/// A match that was read from a file, with what is needed to keep saving it.
struct OpenedGame {
    Match match;
    /// The right to write the file that the match was read from. Null if the match will be saved as a copy
    /// instead.
    std::shared_ptr<Claim> claim{};
    /// If `claim` is null, the path of the file that the match was read from.
    QString originalPath{};
};

/// Lists, reads, writes and deletes the saved games, for one running instance of the program.
class SavedGames : public QObject {
    Q_OBJECT

public:
    /// The store must outlive this object.
    explicit SavedGames(Store& store);

    Store& store() const { return m_store; }
    const DataFolder& folder() const { return m_store.folder(); }

    /// Opens a saved game, and throws a Problem if the file cannot be read. A file of plain text, such as a
    /// list of moves, is returned as text if it is outside the games folder. Further moves of an opened game
    /// are normally saved to the same file. They are saved to a copy instead if the file is outside the games
    /// folder, is read-only, is a network room's game, or is open in another running instance.
    std::variant<OpenedGame, QString> read(const QString& path,
                                           const std::atomic<bool>* cancelFlag = nullptr);
    /// Writes the match to `path` once. Later moves are not saved there. Throws a Problem.
    void writeCopy(const QString& path, const GameToSave& game);
    /// Call this before deleting or replacing a game's file. It emits `fileReleased`, so that the game gets
    /// closed if it is open.
    void release(const QString& path);
    /// Moves a game to the bin, and returns its path there. Throws a Problem.
    QString remove(const QString& path);

    // Any thread may call `list`, `waitForDisk` and `unsaved`.
    /// Lists first the games that could not be saved, and then the rest in the order of `GameIndex::list`.
    GameList list(const std::atomic<bool>* stop = nullptr);
    /// Attempts each pending write of a game once more, and returns when every attempt has succeeded or
    /// failed.
    void waitForDisk() { m_gameWriter.flush(); }
    /// The games whose latest moves are not in their files yet, most recently played first. If `read` is
    /// called for such a game, it returns the match from memory and not from the file.
    QList<GameToSave> unsaved() const { return m_gameWriter.unwritten(); }

    /// The `unsaved` games, except those that the user has already copied to another path.
    QList<GameToSave> unsavedWithoutCopy() const;
    /// Writes a copy of each game that `unsavedWithoutCopy` returns. The first goes to `path`, and the others
    /// go beside it with numbered names. Throws a Problem if a write fails.
    void writeRescueCopies(const QString& path);

    /// A message that says why a game is not being saved, or an empty string if all is well. The wording
    /// depends on whether that game is the one at `shownGamePath`, which the user is looking at.
    QString writeError(const QString& shownGamePath) const;

signals:
    void writeErrorChanged();
    /// Emitted when the file is about to be deleted or replaced. Whoever has its game open must close the
    /// game.
    void fileReleased(const QString& path);
    /// Emitted when a game has been deleted. `pathInBin` is where its file is now.
    void removed(const QString& pathInBin);

private:
    friend class GameFile; // Only a GameFile may queue writes through `m_gameWriter`.

    OpenedGame readFromGamesFolder(const QString& path);

    Store& m_store;
    GameIndex m_index;
    GameWriter m_gameWriter;
};

} // namespace puntigato
