#pragma once

#include "play/worker.h"
#include "storage/games/claim.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <mutex>

namespace puntigato {

/// Writes games in the background, so that a slow disk never stalls the board. Only the newest state of
/// each game is written, and one that fails is kept and tried again until it succeeds.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    struct Job {
        std::shared_ptr<Claim> claim; ///< Held until the game is on the disk.
        Match match;
        bool savedElsewhere = false;
    };

    /// The way to the disk, which tests make slow or faulty.
    struct Disk {
        std::function<std::optional<WriteFault>(const QString&, const QByteArray&)> write = writeAtomically;
        std::chrono::milliseconds retryAfter{3000};
    };

    SaveQueue(GameFolder folder, Disk disk);
    /// Tries once more to write what is left.
    ~SaveQueue() override;

    /// For a game that is open. Should its file be deleted, it is written again by `flush`, or by `unfollow`.
    void follow(Job game);
    void unfollow(const Claim& claim);
    /// A new state of a game, which is followed from now on.
    void save(Job game);
    void noteSavedElsewhere(const Claim& claim);
    void forget(const QString& path);

    // Any thread may call these two.
    /// Returns when everything has been tried once more.
    void flush();
    /// The games whose last state has not reached their files, the last played first.
    QList<Job> unwritten() const;

signals:
    /// Of the last game played that cannot be written. Once, until the cause or that game changes.
    void failed(puntigato::WriteFault fault, const QString& path);
    void recovered();
    void passEnded(QPrivateSignal);

private:
    struct Failure {
        WriteFault fault;
        QString path;

        bool operator==(const Failure&) const = default;
    };

    using Jobs = QList<std::shared_ptr<Job>>;

    /// In place of any with the same claim.
    static void put(Jobs& jobs, const std::shared_ptr<Job>& job);
    /// Returns whether the file of any open game had been deleted.
    bool requeueDeleted();
    void writeInBackground();
    /// Returns whether every write succeeded.
    bool writeAll();
    void report();

    GameFolder m_folder;
    Disk m_disk;
    std::optional<Failure> m_reported;

    std::mutex m_writing; ///< Held for a whole pass, and guards the next.
    bool m_swept = false;

    mutable std::mutex m_mutex; ///< Guards the next three.
    Jobs m_jobs;
    Jobs m_open;
    std::optional<Failure> m_failure;

    Worker m_worker;
};

} // namespace puntigato
