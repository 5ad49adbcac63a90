#pragma once

#include "play/worker.h"

#include <QDeadlineTimer>
#include <QMap>

namespace puntigato {

class WriteQueueClient;

/// The one background thread that writes to the disk, so that a slow disk never stalls the window. Jobs reach
/// it through a `WriteQueueClient`.
class WriteQueue {
public:
    struct Job {
        /// Does the writing, on any thread. If it throws a Problem, the job is retried later.
        std::function<void()> write;
        /// Called later, on the thread that owns the `WriteQueueClient`, once `write` has succeeded.
        std::function<void()> done{};
        /// How long the background thread waits before its first attempt.
        std::chrono::milliseconds delay{0};
    };

    /// `Urgent` is for the jobs that save a game's moves. They run before any `Normal` job.
    enum class Priority { Urgent, Normal };

    explicit WriteQueue(std::chrono::milliseconds retryAfter) : m_retryAfter(retryAfter) {}

private:
    friend class WriteQueueClient;

    struct Entry {
        QString key;
        /// The job to run. It is set to null when the entry leaves the queue, so that any file lock that the
        /// job holds is released.
        std::shared_ptr<const Job> job;
        /// When the job is to be attempted next.
        QDeadlineTimer due;
    };
    using EntryPtr = std::shared_ptr<Entry>;

    /// The jobs of one `WriteQueueClient`, and their results.
    struct Lane {
        /// The client that owns these jobs. Null once the client has been destroyed.
        WriteQueueClient* writer;
        Priority priority;
        QList<EntryPtr> entries{};
        /// The message of each job's last failure, by the job's key.
        QMap<QString, QString> failures{};
        QList<std::function<void()>> finished{}; ///< The `done` callbacks that are yet to be called.
        std::mutex writing{};                    ///< Held while one of this lane's jobs runs.
    };
    using LanePtr = std::shared_ptr<Lane>;

    void restartWorker();
    /// The first job that is due, or else the job that will be due soonest. Both pointers are null if the
    /// queue is empty.
    std::pair<LanePtr, EntryPtr> nextJob() const;
    /// Runs the job once. Returns false if it failed and stays in the queue to be retried.
    bool attemptJob(Lane& lane, const EntryPtr& entry);

    std::chrono::milliseconds m_retryAfter;
    mutable std::mutex m_mutex; ///< Guards `m_lanes` and the contents of each `Lane`.
    QList<LanePtr> m_lanes;     ///< In order of priority.
    Worker m_worker;
};

/// Adds jobs to the `WriteQueue`, and reports their failures. Each object that writes files in the background
/// has a client of its own. A failing job never holds up the others. Any thread may use a client.
class WriteQueueClient : public QObject {
    Q_OBJECT

public:
    /// The queue must outlive this object.
    WriteQueueClient(WriteQueue& queue, WriteQueue::Priority priority);
    /// Waits for this client's running job, if any, and drops its other jobs.
    ~WriteQueueClient() override;

    /// Queues the job. It replaces any job with the same key that has not begun.
    void enqueue(const QString& key, WriteQueue::Job job);
    /// Like `enqueue`, but makes the first attempt on the calling thread. Returns whether that attempt
    /// succeeded.
    bool writeNow(const QString& key, WriteQueue::Job job);
    /// Drops the job with this key. If the job is running, waits for it to end.
    void forget(const QString& key);
    /// Attempts each of this client's queued jobs once, on the calling thread.
    void flush();

    /// The error message from the last attempt at the job with this key. Empty if the job is not failing.
    QString writeErrorOf(const QString& key) const;
    /// The error message of one of the failing jobs. Empty if no job is failing.
    QString writeError() const;

signals:
    void writeErrorChanged();
    /// Emitted, from any thread, when a job has finished or failed. It is for internal use, and makes
    /// `reportResults` run.
    void jobAttempted();

private:
    WriteQueue::EntryPtr addEntry(const QString& key, WriteQueue::Job job);
    /// Calls the `done` callbacks of the finished jobs, and emits `writeErrorChanged` if the failures have
    /// changed.
    void reportResults();

    WriteQueue& m_queue;
    WriteQueue::LanePtr m_lane;
    QMap<QString, QString> m_reportedFailures; ///< The failures as of the last `writeErrorChanged`.
};

} // namespace puntigato
