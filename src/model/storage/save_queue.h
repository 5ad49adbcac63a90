#pragma once

#include "model/storage/claim.h"
#include "model/worker.h"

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

    /// Names the game in play, if it has a file. Should that be deleted, it is written again by `flush`, or
    /// when the game is left.
    void follow(std::optional<Job> game);
    /// A new state of the game in play.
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

    void put(const std::shared_ptr<Job>& job);
    bool requeueIfDeleted();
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
    QList<std::shared_ptr<Job>> m_jobs;
    std::shared_ptr<Job> m_inPlay;
    std::optional<Failure> m_failure;

    Worker m_worker;
};

} // namespace puntigato
