#pragma once

#include "storage/games/game_index.h"
#include "storage/games/game_writer.h"

namespace puntigato {

/// A match as it was read, and the way to go on saving it.
struct OpenedGame {
    Match match;
    std::shared_ptr<Claim> claim{}; ///< Null unless it goes on in the file that it was read from.
    QString original{};             ///< The file that it was read from, if it goes on as a copy of that.
};

/// All the games that this running copy keeps: it lists, reads, writes and deletes them.
class SavedGames : public QObject {
    Q_OBJECT

public:
    /// The store must outlive it.
    explicit SavedGames(Store& store);

    Store& store() const { return m_store; }
    const DataFolder& folder() const { return m_store.folder(); }

    /// A game goes on in place if it is in games/, can be written and no other running copy holds it, and
    /// otherwise as a copy. A file from elsewhere that is not meant as a saved game gives its text instead.
    /// Throws a Problem.
    std::variant<OpenedGame, QString> read(const QString& path,
                                           const std::atomic<bool>* interruption = nullptr);
    /// Writes the match there once. Throws a Problem.
    void writeCopy(const QString& path, const GameToSave& game);
    /// Lets go of a file that is about to be deleted. Whoever has its game open closes it.
    void release(const QString& path);
    /// Moves a game to the bin, and returns its path there. Throws a Problem.
    QString remove(const QString& path);

    // Any thread may call these three.
    /// Those that could not be saved come first, and then the rest as `GameIndex::list` has them.
    GameList list(const std::atomic<bool>* stop = nullptr);
    /// Returns once every game has been written, or has failed again.
    void waitForDisk() { m_writer.flush(); }
    /// The games whose files lack their last moves, the last played first. `read` takes their paths.
    QList<GameToSave> unsaved() const { return m_writer.unwritten(); }

    /// The unsaved games that are on no other disk either.
    QList<GameToSave> atRisk() const;
    /// Writes the first game at risk there, and the others beside it with numbers. Throws a Problem.
    void rescue(const QString& path);

    /// Why a game is not being saved, saying whether it is the one on show; empty if all is well.
    QString trouble(const QString& pathOnShow) const;

signals:
    void troubleChanged();
    void released(const QString& path);

private:
    friend class GameFile; // Nothing else may queue a write.

    OpenedGame readOwn(const QString& path);

    Store& m_store;
    GameIndex m_index;
    GameWriter m_writer;
};

} // namespace puntigato
