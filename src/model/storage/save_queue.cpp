#include "model/storage/save_queue.h"

namespace puntigato {

SaveQueue::SaveQueue(GameFolder folder, Disk disk) : m_folder(std::move(folder)), m_disk(std::move(disk)) {
    connect(this, &SaveQueue::passEnded, this, &SaveQueue::report, Qt::QueuedConnection);
}

SaveQueue::~SaveQueue() {
    m_worker.cancel();
    flush();
}

void SaveQueue::follow(std::optional<Job> game) {
    if (requeueIfDeleted())
        writeInBackground();
    const std::scoped_lock lock(m_mutex);
    m_inPlay = game ? std::make_shared<Job>(std::move(*game)) : nullptr;
}

void SaveQueue::save(Job game) {
    {
        const std::scoped_lock lock(m_mutex);
        m_inPlay = std::make_shared<Job>(std::move(game));
        put(m_inPlay);
    }
    writeInBackground();
}

void SaveQueue::noteSavedElsewhere(const Claim& claim) {
    const std::scoped_lock lock(m_mutex);
    for (const auto& job : std::as_const(m_jobs))
        job->savedElsewhere = job->savedElsewhere || job->claim.get() == &claim;
}

void SaveQueue::forget(const QString& path) {
    const std::scoped_lock locks(m_writing, m_mutex); // It may be on its way to the disk.
    m_jobs.removeIf([&](const auto& job) { return job->claim->path() == path; });
    if (m_inPlay && m_inPlay->claim->path() == path)
        m_inPlay.reset();
}

void SaveQueue::flush() {
    requeueIfDeleted();
    writeAll();
}

QList<SaveQueue::Job> SaveQueue::unwritten() const {
    const std::scoped_lock lock(m_mutex);
    QList<Job> jobs;
    for (const auto& job : m_jobs)
        jobs.prepend(*job);
    return jobs;
}

void SaveQueue::put(const std::shared_ptr<Job>& job) {
    m_jobs.removeIf([&](const auto& older) { return older->claim == job->claim; });
    m_jobs << job;
}

bool SaveQueue::requeueIfDeleted() {
    const std::scoped_lock lock(m_mutex);
    const bool deleted =
        m_inPlay && !QFile::exists(m_inPlay->claim->path()) &&
        std::ranges::none_of(m_jobs, [&](const auto& job) { return job->claim == m_inPlay->claim; });
    if (deleted)
        put(m_inPlay);
    return deleted;
}

void SaveQueue::writeInBackground() {
    m_worker.start([this](const Worker::Errand& errand) {
        while (!writeAll() && errand.rest(m_disk.retryAfter)) {
        }
    });
}

bool SaveQueue::writeAll() {
    const std::scoped_lock writing(m_writing);
    if (!std::exchange(m_swept, true))
        m_folder.sweep();
    std::optional<Failure> failure;
    std::unique_lock lock(m_mutex);
    for (const auto& job : QList(m_jobs)) {
        lock.unlock();
        job->claim->renew(job->match.setup.game);
        const QByteArray bytes = job->claim->encode(job->match);
        job->claim->expect(bytes);
        const QString path = job->claim->path();
        const auto fault = m_disk.write(path, bytes);
        if (fault)
            failure = {*fault, path};
        lock.lock();
        if (!fault)
            m_jobs.removeOne(job);
    }
    if (std::exchange(m_failure, failure) || failure)
        emit passEnded(QPrivateSignal());
    return !failure;
}

void SaveQueue::report() {
    std::unique_lock lock(m_mutex);
    const std::optional<Failure> failure = m_failure;
    lock.unlock();
    if (std::exchange(m_reported, failure) == failure)
        return;
    if (failure)
        emit failed(failure->fault, failure->path);
    else
        emit recovered();
}

} // namespace puntigato
