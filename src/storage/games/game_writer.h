#pragma once

#include "storage/games/claim.h"

namespace puntigato {

/// A snapshot of a game, to be written to its file.
struct GameToSave {
    std::shared_ptr<Claim> claim; ///< Keeps the file claimed until the game is on the disk.
    Match match;
    /// Whether the user has saved a copy of this snapshot to another path.
    bool savedElsewhere = false;
};

/// Puts the open games in the store's write queue, and tracks which of them are not on the disk yet. Only the
/// newest state of each game is written.
class GameWriter : public QObject {
    Q_OBJECT

public:
    struct Failure {
        QString path;
        QString cause;
    };

    explicit GameWriter(Store& store);
    /// Tries once more to write the games that are still unsaved.
    ~GameWriter() override { flush(); }

    /// Adds the game to the list of open games, without writing it. If the file of an open game gets deleted,
    /// the next call of `flush` or `untrack` writes the file again.
    void track(GameToSave game);
    /// Removes the game with this claim from the list of open games.
    void untrack(const Claim& claim);
    bool isTracking(const QString& path) const;
    /// Queues a new state of a game for writing, and tracks the game from now on.
    void save(GameToSave game);
    /// Notes that the user has saved a copy of the unwritten game that has this claim, so quitting would no
    /// longer lose it.
    void noteSavedElsewhere(const Claim& claim);
    /// Stops tracking the game at this path, and drops any pending write of it.
    void forget(const QString& path);
    /// The path and the error message of a game that cannot be written. If there are several, returns the
    /// most recently played. Empty if no write is failing.
    std::optional<Failure> failure() const;

    // Any thread may call `flush` and `unwritten`.
    /// Attempts every pending write once more, and returns when that is done.
    void flush();
    /// The games whose latest state is not in their files yet, most recently played first.
    QList<GameToSave> unwritten() const;

signals:
    void failureChanged();

private:
    using GamePointer = std::shared_ptr<GameToSave>;

    void enqueue(const GamePointer& game);
    /// Queues each open game whose file no longer exists.
    void requeueGamesWithoutFile();
    void write(const GamePointer& game);

    Store& m_store;
    /// Guards `m_unwrittenGames` and `m_openGames`. The mutex is recursive for the case in which the system
    /// cannot create a background thread. `enqueue`, which runs with the mutex held, then calls `write` on
    /// the same thread, and `write` locks the mutex again.
    mutable std::recursive_mutex m_mutex;
    QList<GamePointer> m_unwrittenGames;
    QList<GamePointer> m_openGames;
    WriteQueueClient m_queueClient;
};

} // namespace puntigato
