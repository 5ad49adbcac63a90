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
        std::function<void()> onSuccess{};
        /// How long the background thread waits before its first attempt.
        std::chrono::milliseconds delay{0};
    };

    /// `Urgent` is for the jobs that save a game's moves. They run before any `Normal` job.
    enum class Priority { Urgent, Normal };

    explicit WriteQueue(std::chrono::milliseconds retryDelay) : m_retryDelay(retryDelay) {}

private:
    friend class WriteQueueClient;

    struct Entry {
        QString key;
        /// The job to run. It is set to null when the entry leaves the queue. That destroys whatever the
        /// job's functions have captured, and so releases any file lock among those things.
        std::shared_ptr<const Job> job;
        QDeadlineTimer nextAttemptTime;
    };
    using EntryPtr = std::shared_ptr<Entry>;

    /// The jobs of one `WriteQueueClient`, and their results.
    struct ClientJobs {
        /// The client that owns these jobs. Null once the client has been destroyed.
        WriteQueueClient* client;
        Priority priority;
        QList<EntryPtr> entries{};
        /// The message of each job's last failure, by the job's key.
        QMap<QString, QString> errorsByKey{};
        /// The `Job::onSuccess` callbacks of finished jobs that have not been called yet.
        QList<std::function<void()>> pendingCallbacks{};
        std::mutex runningJobMutex{}; ///< Held while one of these jobs runs.
    };
    using ClientJobsPtr = std::shared_ptr<ClientJobs>;

    void restartWorker();
    /// Chooses the job to attempt next: the first job whose `nextAttemptTime` has come, or else the job whose
    /// time will come soonest. Both pointers are null if the queue is empty.
    std::pair<ClientJobsPtr, EntryPtr> nextJob() const;
    /// Runs the job once. Returns false if it failed and stays in the queue to be retried.
    bool attemptJob(ClientJobs& clientJobs, const EntryPtr& entry);

    std::chrono::milliseconds m_retryDelay;
    mutable std::mutex m_mutex; ///< Guards `m_jobsOfClients` and the contents of each `ClientJobs`.
    /// One element for each client, with the `Urgent` clients first.
    QList<ClientJobsPtr> m_jobsOfClients;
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
    /// Calls the `Job::onSuccess` callbacks of the finished jobs. Emits `writeErrorChanged` if the jobs'
    /// error messages have changed.
    void reportResults();

    WriteQueue& m_queue;
    WriteQueue::ClientJobsPtr m_jobs;
    /// The value of `ClientJobs::errorsByKey` when `writeErrorChanged` was last emitted.
    QMap<QString, QString> m_reportedErrorsByKey;
};

} // namespace puntigato
