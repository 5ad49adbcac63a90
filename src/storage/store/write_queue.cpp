#include "storage/store/write_queue.h"

#include "text/problem.h"

#include <QPointer>

namespace puntigato {

// `Worker::start` may be called only on the thread that owns the worker, hence `invokeMethod`.
void WriteQueue::restartWorker() {
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_worker.start([this](const Worker::JobContext& context) {
            while (!*context.stop) {
                const auto [lane, entry] = nextJob();
                if (!entry)
                    return;
                std::unique_lock lock(m_mutex);
                const std::chrono::milliseconds wait(entry->due.remainingTime());
                lock.unlock();
                if (wait.count() == 0)
                    attemptJob(*lane, entry);
                else if (!context.sleepFor(wait))
                    return;
            }
        });
    });
}

std::pair<WriteQueue::LanePtr, WriteQueue::EntryPtr> WriteQueue::nextJob() const {
    const std::scoped_lock lock(m_mutex);
    std::pair<LanePtr, EntryPtr> soonest;
    for (const LanePtr& lane : m_lanes) {
        for (const EntryPtr& entry : std::as_const(lane->entries)) {
            if (entry->due.hasExpired())
                return {lane, entry};
            if (!soonest.second || entry->due < soonest.second->due)
                soonest = {lane, entry};
        }
    }
    return soonest;
}

bool WriteQueue::attemptJob(Lane& lane, const EntryPtr& entry) {
    const std::scoped_lock writing(lane.writing);
    std::unique_lock lock(m_mutex);
    if (!lane.entries.removeOne(entry))
        return true;
    // Move the entry to the back, so that a file that changes all the time cannot keep the others waiting.
    lane.entries << entry;
    const auto job = entry->job;
    lock.unlock();
    std::optional<QString> failure;
    try {
        job->write();
    } catch (const Problem& problem) {
        failure = problem.message();
    }
    lock.lock();
    const bool hadFailed = lane.failures.remove(entry->key) > 0;
    if (failure) {
        lane.failures.insert(entry->key, *failure);
        entry->due.setRemainingTime(m_retryAfter);
    } else {
        lane.entries.removeOne(entry);
        entry->job.reset();
        if (job->done)
            lane.finished << job->done;
    }
    if (lane.writer && (failure || hadFailed || !lane.finished.isEmpty()))
        emit lane.writer->jobAttempted();
    return !failure;
}

WriteQueueClient::WriteQueueClient(WriteQueue& queue, WriteQueue::Priority priority)
    : m_queue(queue), m_lane(std::make_shared<WriteQueue::Lane>()) {
    m_lane->writer = this;
    m_lane->priority = priority;
    connect(this, &WriteQueueClient::jobAttempted, this, &WriteQueueClient::reportResults,
            Qt::QueuedConnection);
    const std::scoped_lock lock(queue.m_mutex);
    queue.m_lanes.insert(priority == WriteQueue::Priority::Urgent ? 0 : queue.m_lanes.size(), m_lane);
}

WriteQueueClient::~WriteQueueClient() {
    {
        const std::scoped_lock lock(m_queue.m_mutex);
        m_queue.m_lanes.removeOne(m_lane);
        m_lane->writer = nullptr;
        for (const WriteQueue::EntryPtr& entry : std::exchange(m_lane->entries, {}))
            entry->job.reset();
    }
    const std::scoped_lock writing(m_lane->writing);
}

void WriteQueueClient::enqueue(const QString& key, WriteQueue::Job job) {
    addEntry(key, std::move(job));
    m_queue.restartWorker();
}

bool WriteQueueClient::writeNow(const QString& key, WriteQueue::Job job) {
    const bool isWritten = m_queue.attemptJob(*m_lane, addEntry(key, std::move(job)));
    if (!isWritten)
        m_queue.restartWorker();
    return isWritten;
}

void WriteQueueClient::forget(const QString& key) {
    const std::scoped_lock locks(m_lane->writing, m_queue.m_mutex);
    if (const auto entry = std::ranges::find(m_lane->entries, key, &WriteQueue::Entry::key);
        entry != m_lane->entries.end()) {
        (*entry)->job.reset();
        m_lane->entries.erase(entry);
    }
    if (m_lane->failures.remove(key) > 0)
        emit jobAttempted();
}

void WriteQueueClient::flush() {
    std::unique_lock lock(m_queue.m_mutex);
    const QList<WriteQueue::EntryPtr> entries = m_lane->entries;
    lock.unlock();
    for (const WriteQueue::EntryPtr& entry : entries)
        m_queue.attemptJob(*m_lane, entry);
}

QString WriteQueueClient::writeErrorOf(const QString& key) const {
    const std::scoped_lock lock(m_queue.m_mutex);
    return m_lane->failures.value(key);
}

QString WriteQueueClient::writeError() const {
    const std::scoped_lock lock(m_queue.m_mutex);
    return m_lane->failures.isEmpty() ? QString() : m_lane->failures.first();
}

WriteQueue::EntryPtr WriteQueueClient::addEntry(const QString& key, WriteQueue::Job job) {
    const QDeadlineTimer due(job.delay);
    auto entry = std::make_shared<WriteQueue::Entry>(
        WriteQueue::Entry{key, std::make_shared<const WriteQueue::Job>(std::move(job)), due});
    const std::scoped_lock lock(m_queue.m_mutex);
    const auto older = std::ranges::find(m_lane->entries, key, &WriteQueue::Entry::key);
    if (older == m_lane->entries.end())
        m_lane->entries << entry;
    else
        std::exchange(*older, entry)->job.reset();
    return entry;
}

void WriteQueueClient::reportResults() {
    std::unique_lock lock(m_queue.m_mutex);
    const auto finished = std::exchange(m_lane->finished, {});
    const auto failures = m_lane->failures;
    lock.unlock();
    const QPointer self(this); // Any `done` callback may destroy this object.
    for (const auto& done : finished)
        if (self)
            done();
    if (self && std::exchange(m_reportedFailures, failures) != failures)
        emit writeErrorChanged();
}

} // namespace puntigato
