#include "storage/games/save_queue.h"

namespace puntigato {

SaveQueue::SaveQueue(GameFolder folder, Disk disk) : m_folder(std::move(folder)), m_disk(std::move(disk)) {
    connect(this, &SaveQueue::passEnded, this, &SaveQueue::report, Qt::QueuedConnection);
}

SaveQueue::~SaveQueue() {
    m_worker.cancel();
    flush();
}

void SaveQueue::follow(Job game) {
    const std::scoped_lock lock(m_mutex);
    put(m_open, std::make_shared<Job>(std::move(game)));
}

void SaveQueue::unfollow(const Claim& claim) {
    if (requeueDeleted())
        writeInBackground();
    const std::scoped_lock lock(m_mutex);
    m_open.removeIf([&](const auto& job) { return job->claim.get() == &claim; });
}

void SaveQueue::save(Job game) {
    {
        const std::scoped_lock lock(m_mutex);
        const auto job = std::make_shared<Job>(std::move(game));
        put(m_open, job);
        put(m_jobs, job);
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
    for (Jobs* jobs : {&m_jobs, &m_open})
        jobs->removeIf([&](const auto& job) { return job->claim->path() == path; });
}

void SaveQueue::flush() {
    requeueDeleted();
    writeAll();
}

QList<SaveQueue::Job> SaveQueue::unwritten() const {
    const std::scoped_lock lock(m_mutex);
    QList<Job> jobs;
    for (const auto& job : m_jobs)
        jobs.prepend(*job);
    return jobs;
}

void SaveQueue::put(Jobs& jobs, const std::shared_ptr<Job>& job) {
    jobs.removeIf([&](const auto& older) { return older->claim == job->claim; });
    jobs << job;
}

bool SaveQueue::requeueDeleted() {
    const std::scoped_lock lock(m_mutex);
    const qsizetype queued = m_jobs.size();
    for (const auto& game : std::as_const(m_open))
        if (!QFile::exists(game->claim->path()) &&
            std::ranges::none_of(m_jobs, [&](const auto& job) { return job->claim == game->claim; }))
            m_jobs << game;
    return m_jobs.size() > queued;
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
