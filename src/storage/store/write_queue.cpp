#include "storage/store/write_queue.h"

#include "text/problem.h"

#include <QPointer>

namespace puntigato {

// Any thread may call this function, but only the thread that owns the worker may call `Worker::start`.
// `invokeMethod` passes the call to that thread.
void WriteQueue::restartWorker() {
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_worker.start([this](const Worker::JobContext& context) {
            while (!*context.stop) {
                const auto [clientJobs, entry] = nextJob();
                if (!entry)
                    return;
                std::unique_lock lock(m_mutex);
                const std::chrono::milliseconds wait(entry->nextAttemptTime.remainingTime());
                lock.unlock();
                if (wait.count() == 0)
                    attemptJob(*clientJobs, entry);
                else if (!context.sleepFor(wait))
                    return;
            }
        });
    });
}

std::pair<WriteQueue::ClientJobsPtr, WriteQueue::EntryPtr> WriteQueue::nextJob() const {
    const std::scoped_lock lock(m_mutex);
    std::pair<ClientJobsPtr, EntryPtr> soonest;
    for (const ClientJobsPtr& clientJobs : m_jobsOfClients) {
        for (const EntryPtr& entry : std::as_const(clientJobs->entries)) {
            if (entry->nextAttemptTime.hasExpired())
                return {clientJobs, entry};
            if (!soonest.second || entry->nextAttemptTime < soonest.second->nextAttemptTime)
                soonest = {clientJobs, entry};
        }
    }
    return soonest;
}

bool WriteQueue::attemptJob(ClientJobs& clientJobs, const EntryPtr& entry) {
    const std::scoped_lock writing(clientJobs.runningJobMutex);
    std::unique_lock lock(m_mutex);
    if (!clientJobs.entries.removeOne(entry))
        return true;
    // Move the entry to the back, so that a file that changes all the time cannot keep the others waiting.
    clientJobs.entries << entry;
    const auto job = entry->job;
    lock.unlock();
    std::optional<QString> failure;
    try {
        job->write();
    } catch (const Problem& problem) {
        failure = problem.message();
    }
    lock.lock();
    const bool hadFailed = clientJobs.errorsByKey.remove(entry->key) > 0;
    if (failure) {
        clientJobs.errorsByKey.insert(entry->key, *failure);
        entry->nextAttemptTime.setRemainingTime(m_retryDelay);
    } else {
        clientJobs.entries.removeOne(entry);
        entry->job.reset();
        if (job->onSuccess)
            clientJobs.pendingCallbacks << job->onSuccess;
    }
    if (clientJobs.client && (failure || hadFailed || !clientJobs.pendingCallbacks.isEmpty()))
        emit clientJobs.client->jobAttempted();
    return !failure;
}

WriteQueueClient::WriteQueueClient(WriteQueue& queue, WriteQueue::Priority priority)
    : m_queue(queue), m_jobs(std::make_shared<WriteQueue::ClientJobs>()) {
    m_jobs->client = this;
    m_jobs->priority = priority;
    connect(this, &WriteQueueClient::jobAttempted, this, &WriteQueueClient::reportResults,
            Qt::QueuedConnection);
    const std::scoped_lock lock(queue.m_mutex);
    queue.m_jobsOfClients.insert(priority == WriteQueue::Priority::Urgent ? 0 : queue.m_jobsOfClients.size(),
                                 m_jobs);
}

WriteQueueClient::~WriteQueueClient() {
    {
        const std::scoped_lock lock(m_queue.m_mutex);
        m_queue.m_jobsOfClients.removeOne(m_jobs);
        m_jobs->client = nullptr;
        for (const WriteQueue::EntryPtr& entry : std::exchange(m_jobs->entries, {}))
            entry->job.reset();
    }
    const std::scoped_lock writing(m_jobs->runningJobMutex);
}

void WriteQueueClient::enqueue(const QString& key, WriteQueue::Job job) {
    addEntry(key, std::move(job));
    m_queue.restartWorker();
}

bool WriteQueueClient::writeNow(const QString& key, WriteQueue::Job job) {
    const bool isWritten = m_queue.attemptJob(*m_jobs, addEntry(key, std::move(job)));
    if (!isWritten)
        m_queue.restartWorker();
    return isWritten;
}

void WriteQueueClient::forget(const QString& key) {
    const std::scoped_lock locks(m_jobs->runningJobMutex, m_queue.m_mutex);
    if (const auto entry = std::ranges::find(m_jobs->entries, key, &WriteQueue::Entry::key);
        entry != m_jobs->entries.end()) {
        (*entry)->job.reset();
        m_jobs->entries.erase(entry);
    }
    if (m_jobs->errorsByKey.remove(key) > 0)
        emit jobAttempted();
}

void WriteQueueClient::flush() {
    std::unique_lock lock(m_queue.m_mutex);
    const QList<WriteQueue::EntryPtr> entries = m_jobs->entries;
    lock.unlock();
    for (const WriteQueue::EntryPtr& entry : entries)
        m_queue.attemptJob(*m_jobs, entry);
}

QString WriteQueueClient::writeErrorOf(const QString& key) const {
    const std::scoped_lock lock(m_queue.m_mutex);
    return m_jobs->errorsByKey.value(key);
}

QString WriteQueueClient::writeError() const {
    const std::scoped_lock lock(m_queue.m_mutex);
    return m_jobs->errorsByKey.isEmpty() ? QString() : m_jobs->errorsByKey.first();
}

WriteQueue::EntryPtr WriteQueueClient::addEntry(const QString& key, WriteQueue::Job job) {
    const QDeadlineTimer nextAttemptTime(job.delay);
    auto entry = std::make_shared<WriteQueue::Entry>(
        WriteQueue::Entry{key, std::make_shared<const WriteQueue::Job>(std::move(job)), nextAttemptTime});
    const std::scoped_lock lock(m_queue.m_mutex);
    const auto older = std::ranges::find(m_jobs->entries, key, &WriteQueue::Entry::key);
    if (older == m_jobs->entries.end())
        m_jobs->entries << entry;
    else
        std::exchange(*older, entry)->job.reset();
    return entry;
}

void WriteQueueClient::reportResults() {
    std::unique_lock lock(m_queue.m_mutex);
    const auto pendingCallbacks = std::exchange(m_jobs->pendingCallbacks, {});
    const auto errorsByKey = m_jobs->errorsByKey;
    lock.unlock();
    const QPointer self(this); // Any `onSuccess` callback may destroy this object.
    for (const auto& callback : pendingCallbacks)
        if (self)
            callback();
    if (self && std::exchange(m_reportedErrorsByKey, errorsByKey) != errorsByKey)
        emit writeErrorChanged();
}

} // namespace puntigato
