#include "play/worker.h"

#include <QPointer>
#include <QThread>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace puntigato {
namespace {

/// Lowers the calling thread's priority if the computer has a single core. A background job would otherwise
/// take half of the processor's time from the user interface. This is done only on Linux, since Windows
/// already favours the thread of the active window.
void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    if (QThread::idealThreadCount() == 1)
        std::ignore = nice(10); // On Linux, `nice` affects only the calling thread.
#endif
}

} // namespace

void Worker::JobContext::deliver(std::function<void()> reply) const {
    const std::scoped_lock lock(worker->m_mutex);
    if (*stop)
        return;
    worker->m_undeliveredReplies.push_back(std::move(reply));
    emit worker->replyArrived(QPrivateSignal());
}

bool Worker::JobContext::sleepFor(std::chrono::milliseconds time) const {
    std::unique_lock lock(worker->m_mutex);
    return worker->m_thread.joinable() &&
           !worker->m_cancelCondition.wait_for(lock, time, [this] { return stop->load(); });
}

Worker::Worker() {
    connect(this, &Worker::replyArrived, this, &Worker::callNextReply, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancelAndWait();
}

void Worker::start(std::function<void(const JobContext&)> job) {
    cancel();
    std::unique_lock lock(m_mutex);
    m_stopFlagOfCurrentJob = std::make_shared<std::atomic<bool>>(false);
    m_nextJob = [job = std::move(job), context = JobContext{this, m_stopFlagOfCurrentJob}] { job(context); };
    if (std::exchange(m_isRunningJobs, true))
        return;
    if (currentScheduler) {
        currentScheduler([worker = QPointer(this)] {
            if (worker)
                worker->runJobs();
        });
        return;
    }
    if (m_thread.joinable())
        m_thread.join();
    try {
        m_thread = std::thread([this] {
            lowerThreadPriority();
            runJobs();
        });
    } catch (const std::system_error&) {
        lock.unlock();
        runJobs();
    }
}

void Worker::cancel() {
    const std::scoped_lock lock(m_mutex);
    if (m_stopFlagOfCurrentJob)
        *m_stopFlagOfCurrentJob = true;
    m_cancelCondition.notify_all();
    m_nextJob = nullptr;
    m_undeliveredReplies.clear();
}

void Worker::cancelAndWait() {
    cancel();
    if (m_thread.joinable())
        m_thread.join();
}

void Worker::runJobs() {
    std::unique_lock lock(m_mutex);
    while (auto job = std::exchange(m_nextJob, nullptr)) {
        lock.unlock();
        std::exchange(job, nullptr)();
        lock.lock();
    }
    m_isRunningJobs = false;
}

void Worker::callNextReply() {
    std::unique_lock lock(m_mutex);
    if (m_undeliveredReplies.empty())
        return;
    const std::function<void()> reply = std::move(m_undeliveredReplies.front());
    m_undeliveredReplies.pop_front();
    lock.unlock();
    reply();
}

} // namespace puntigato
