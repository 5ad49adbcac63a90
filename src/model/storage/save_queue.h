#pragma once

#include "model/storage/files.h"
#include "model/storage/game_folder.h"
#include "model/worker.h"

#include <QMap>
#include <QObject>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace puntigato {

/// Writes games on a thread of its own, so that a slow disk never stalls the board. Only the newest
/// state of each game is written, and one that fails is kept and tried again until it succeeds.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    struct Job {
        std::shared_ptr<Claim> claim; ///< Held until the game is on the disk.
        Match match;
    };

    /// The way to the disk, which tests make slow or faulty.
    struct Disk {
        std::function<std::optional<WriteFault>(const QString&, const QByteArray&)> write = writeAtomically;
        std::chrono::milliseconds retryAfter{3000};
    };

    SaveQueue(const GameFolder& folder, Disk disk) : m_disk(std::move(disk)), m_dater(folder) {}
    /// Tries once more to write what is left.
    ~SaveQueue() override;

    void save(Job job);
    /// Returns when everything has been tried once more.
    void flush();
    /// The state of this file that has not reached the disk yet.
    std::optional<Job> unwritten(const QString& path) const;
    QStringList unwrittenPaths() const;
    void forget(const QString& path);

signals:
    /// Once, however many writes go on to fail.
    void failed(puntigato::WriteFault fault, const QString& path);
    void recovered();

private:
    void run(const Worker::Errand& errand);
    void writeAll(std::unique_lock<std::mutex>& lock, const Worker::Errand& errand);

    Disk m_disk;
    Dater m_dater;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    QMap<QString, std::shared_ptr<const Job>> m_jobs;
    quint64 m_asked = 0;  ///< Requests for a pass over the jobs,
    quint64 m_served = 0; ///< and how many of them the last pass covered.
    bool m_failing = false;
    bool m_closing = false;
    Worker m_worker; ///< Started by the first request.
};

} // namespace puntigato
