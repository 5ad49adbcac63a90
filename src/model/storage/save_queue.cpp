#include "model/storage/save_queue.h"

#include "model/storage/match_format.h"

namespace puntigato {

SaveQueue::~SaveQueue() {
    flush();
    const std::lock_guard lock(m_mutex);
    m_closing = true;
    m_changed.notify_all();
}

void SaveQueue::save(Job job) {
    const std::lock_guard lock(m_mutex);
    const QString path = job.claim->path();
    m_jobs[path] = std::make_shared<const Job>(std::move(job));
    if (++m_asked == 1)
        m_worker.start([this](const Worker::Errand& errand) { run(errand); });
    m_changed.notify_all();
}

void SaveQueue::flush() {
    std::unique_lock lock(m_mutex);
    if (m_asked == 0)
        return;
    const quint64 request = ++m_asked;
    m_changed.notify_all();
    m_changed.wait(lock, [&] { return m_served >= request; });
}

std::optional<SaveQueue::Job> SaveQueue::unwritten(const QString& path) const {
    const std::lock_guard lock(m_mutex);
    const auto job = m_jobs.value(path);
    return job ? std::optional(*job) : std::nullopt;
}

QStringList SaveQueue::unwrittenPaths() const {
    const std::lock_guard lock(m_mutex);
    return m_jobs.keys();
}

void SaveQueue::forget(const QString& path) {
    {
        const std::lock_guard lock(m_mutex);
        m_jobs.remove(path);
    }
    flush(); // It may have been on its way to the disk.
}

void SaveQueue::run(const Worker::Errand& errand) {
    std::unique_lock lock(m_mutex);
    const auto isWanted = [this] { return m_closing || m_asked > m_served; };
    while (true) {
        if (m_jobs.isEmpty())
            m_changed.wait(lock, isWanted);
        else
            m_changed.wait_for(lock, m_disk.retryAfter, isWanted);
        if (m_closing)
            return;
        const quint64 request = m_asked;
        writeAll(lock, errand);
        m_served = request;
        m_changed.notify_all();
    }
}

void SaveQueue::writeAll(std::unique_lock<std::mutex>& lock, const Worker::Errand& errand) {
    bool anyFailed = false;
    for (const QString& path : m_jobs.keys()) {
        const auto job = m_jobs.value(path);
        if (!job)
            continue;
        lock.unlock();
        job->claim->take(); // A new file's name is ours alone, even where no lock can be made.
        const auto fault = m_disk.write(path, encodeMatch(job->match));
        if (!fault)
            m_dater.makeNewest(path);
        else if (!std::exchange(m_failing, true))
            errand.deliver([this, fault = *fault, path] { emit failed(fault, path); });
        lock.lock();
        anyFailed = anyFailed || fault;
        if (!fault && m_jobs.value(path) == job)
            m_jobs.remove(path);
    }
    if (!anyFailed && std::exchange(m_failing, false))
        errand.deliver([this] { emit recovered(); });
}

} // namespace puntigato
