#pragma once

#include "storage/games/claim.h"

namespace puntigato {

/// A game as it stood at one moment.
struct GameToSave {
    std::shared_ptr<Claim> claim; ///< Held until the game is on the disk.
    Match match;
    bool savedElsewhere = false;
};

/// Puts the open games in the store's queue, and knows which of them are not on the disk yet. Only the newest
/// state of each game is written.
class GameWriter : public QObject {
    Q_OBJECT

public:
    struct Failure {
        QString path;
        QString cause;
    };

    explicit GameWriter(Store& store);
    /// Tries once more to write what is left.
    ~GameWriter() override { flush(); }

    /// For a game that is open. Should its file be deleted, it is written again by `flush`, or by `unfollow`.
    void follow(GameToSave game);
    void unfollow(const Claim& claim);
    bool follows(const QString& path) const;
    /// A new state of a game, which is followed from now on.
    void save(GameToSave game);
    void noteSavedElsewhere(const Claim& claim);
    void forget(const QString& path);
    /// Of the last game played that cannot be written; empty if all is well.
    std::optional<Failure> failure() const;

    // Any thread may call these two.
    /// Returns when everything has been tried once more.
    void flush();
    /// The games whose last state has not reached their files, the last played first.
    QList<GameToSave> unwritten() const;

signals:
    void failureChanged();

private:
    using GamePointer = std::shared_ptr<GameToSave>;

    void enqueue(const GamePointer& game);
    void requeueDeleted();
    void write(const GamePointer& game);

    Store& m_store;
    /// Guards the next two. It is recursive because, with no thread to be had, whoever queues a game writes
    /// it.
    mutable std::recursive_mutex m_mutex;
    QList<GamePointer> m_unwritten;
    QList<GamePointer> m_open;
    Writer m_writer;
};

} // namespace puntigato
