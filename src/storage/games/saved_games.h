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
    QString originalPath{}; ///< The file that the match was read from, if the match continues as a copy.
};

/// Lists, reads, writes and deletes the saved games, for one running instance of the program.
class SavedGames : public QObject {
    Q_OBJECT

public:
    /// The store must outlive this object.
    explicit SavedGames(Store& store);

    Store& store() const { return m_store; }
    const DataFolder& folder() const { return m_store.folder(); }

    /// Opens a game. Further moves are saved to the same file if that file is in games/, is writable, is not
    /// a room's game and is not open in another running instance. Otherwise they are saved to a copy. If the
    /// file is outside games/ and looks like plain text, returns that text instead. Throws a Problem if the
    /// file cannot be read.
    std::variant<OpenedGame, QString> read(const QString& path,
                                           const std::atomic<bool>* interruption = nullptr);
    /// Writes the match to `path` once. Later moves are not saved there. Throws a Problem.
    void writeCopy(const QString& path, const GameToSave& game);
    /// Releases a file that is about to be deleted or replaced. Emits `fileReleased`, so that whoever has its
    /// game open closes the game.
    void release(const QString& path);
    /// Moves a game to the bin, and returns its path there. Throws a Problem.
    QString remove(const QString& path);

    // Any thread may call the next three functions.
    /// Lists first the games that could not be saved, and then the rest in the order of `GameIndex::list`.
    GameList list(const std::atomic<bool>* stop = nullptr);
    /// Returns once every game has been written, or has failed again.
    void waitForDisk() { m_writer.flush(); }
    /// The games whose latest moves are not in their files yet, most recently played first. Given the path of
    /// such a game, `read` returns the state that is in memory.
    QList<GameToSave> unsaved() const { return m_writer.unwritten(); }

    /// The `unsaved` games of which the user has not saved a copy elsewhere either.
    QList<GameToSave> unsavedWithoutCopy() const;
    /// Writes a copy of each game that `unsavedWithoutCopy` returns. The first goes to `path`, and the others
    /// go beside it with numbered names. Throws a Problem if a write fails.
    void writeRescueCopies(const QString& path);

    /// A message that says why a game is not being saved, or an empty string if all is well. The wording
    /// depends on whether that game is the one at `pathOnShow`, which the user is looking at.
    QString writeError(const QString& pathOnShow) const;

signals:
    void writeErrorChanged();
    void fileReleased(const QString& path);
    /// A game was deleted, and its file is now at this path in the bin.
    void removed(const QString& pathInBin);

private:
    friend class GameFile; // Only a GameFile may queue writes through `m_writer`.

    OpenedGame readFromGamesFolder(const QString& path);

    Store& m_store;
    GameIndex m_index;
    GameWriter m_writer;
};

} // namespace puntigato
