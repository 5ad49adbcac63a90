#include "model/storage/save_queue.h"

#include "model/storage/match_format.h"

namespace puntigato {

SaveQueue::~SaveQueue() {
    if (!m_thread.joinable())
        return;
    flush();
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void SaveQueue::save(Job job) {
    const std::lock_guard lock(m_mutex);
    const QString path = job.claim->path();
    m_jobs[path] = std::make_shared<const Job>(std::move(job));
    ++m_asked;
    if (!m_thread.joinable())
        m_thread = std::thread([this] { run(); });
    m_changed.notify_all();
}

void SaveQueue::flush() {
    std::unique_lock lock(m_mutex);
    if (!m_thread.joinable())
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

void SaveQueue::run() {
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
        writeAll(lock);
        m_served = request;
        m_changed.notify_all();
    }
}

void SaveQueue::writeAll(std::unique_lock<std::mutex>& lock) {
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
            emit failed(*fault, path);
        lock.lock();
        anyFailed = anyFailed || fault;
        if (!fault && m_jobs.value(path) == job)
            m_jobs.remove(path);
    }
    if (!anyFailed && std::exchange(m_failing, false)) {
        lock.unlock();
        emit recovered();
        lock.lock();
    }
}

} // namespace puntigato
