#pragma once

#include "play/worker.h"

#include <QDeadlineTimer>
#include <QMap>

namespace puntigato {

class Writer;

/// The one background thread that writes to the disk, so that a slow disk never stalls the window. Jobs reach
/// it through a `Writer`.
class WriteQueue {
public:
    struct Job {
        /// It may run on any thread. If it throws a Problem, it is tried again later.
        std::function<void()> write;
        /// Called later on the writer's thread, once `write` has succeeded.
        std::function<void()> done{};
        /// The background thread waits so long before its first attempt.
        std::chrono::milliseconds delay{0};
    };

    /// Every job that a move waits for goes before any other.
    enum class Priority { Moves, Records };

    explicit WriteQueue(std::chrono::milliseconds retryAfter) : m_retryAfter(retryAfter) {}

private:
    friend class Writer;

    struct Entry {
        QString key;
        /// Null once the entry has left the queue. A job may hold a file's lock, which must then be free.
        std::shared_ptr<const Job> job;
        QDeadlineTimer due;
    };
    using EntryPtr = std::shared_ptr<Entry>;

    /// All that the queue has of one writer.
    struct Lane {
        Writer* writer; ///< Null once it is gone.
        Priority priority;
        QList<EntryPtr> entries{};
        QMap<QString, QString> failures{}; ///< By the keys of their jobs.
        QList<std::function<void()>> finished{};
        std::mutex writing{}; ///< Held while one of its jobs runs.
    };
    using LanePtr = std::shared_ptr<Lane>;

    void wake();
    /// The first job that is due, or else the one that will be due soonest. Both are null if there is none.
    std::pair<LanePtr, EntryPtr> next() const;
    /// Returns whether the job has left the queue.
    bool attempt(Lane& lane, const EntryPtr& entry);

    std::chrono::milliseconds m_retryAfter;
    mutable std::mutex m_mutex; ///< Guards the lanes and all that is in them.
    QList<LanePtr> m_lanes;     ///< By priority.
    Worker m_worker;
};

/// One owner's way into the queue. A job that fails never holds up the others. Any thread may use it.
class Writer : public QObject {
    Q_OBJECT

public:
    /// The queue must outlive it.
    Writer(WriteQueue& queue, WriteQueue::Priority priority);
    /// Waits for the job that is running, and drops the rest.
    ~Writer() override;

    /// Takes the place of any job with that key that has not begun.
    void put(const QString& key, WriteQueue::Job job);
    /// As `put`, but the caller makes the first attempt. Returns whether that succeeded.
    bool writeNow(const QString& key, WriteQueue::Job job);
    /// Drops the job with that key. If it is running, this waits for it.
    void forget(const QString& key);
    /// Returns once each job has been tried once more.
    void flush();

    /// Why the job with that key last failed; empty if it has not.
    QString troubleWith(const QString& key) const;
    /// Why one of the jobs last failed; empty if all is well.
    QString trouble() const;

signals:
    void troubleChanged();
    /// For the queue alone, which emits it from any thread.
    void attempted();

private:
    WriteQueue::EntryPtr enter(const QString& key, WriteQueue::Job job);
    void report();

    WriteQueue& m_queue;
    WriteQueue::LanePtr m_lane;
    QMap<QString, QString> m_reported;
};

} // namespace puntigato
