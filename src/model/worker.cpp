#include "model/worker.h"

namespace puntigato {

void Worker::Errand::deliver(std::function<void()> reply) const {
    const std::lock_guard lock(worker->m_mutex);
    if (*stop)
        return;
    worker->m_replies.push_back(std::move(reply));
    emit worker->replyArrived(QPrivateSignal());
}

Worker::Worker() {
    connect(this, &Worker::replyArrived, this, &Worker::takeReply, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancel();
    if (m_thread.joinable())
        m_thread.join();
}

void Worker::start(std::function<void(const Errand&)> job) {
    cancel();
    m_stop = std::make_shared<std::atomic<bool>>(false);
    m_thread = std::thread(
        [before = std::move(m_thread), job = std::move(job), errand = Errand{this, m_stop}]() mutable {
            if (before.joinable())
                before.join();
            if (!*errand.stop)
                job(errand);
        });
}

void Worker::cancel() {
    const std::lock_guard lock(m_mutex);
    if (m_stop)
        *m_stop = true;
    m_replies.clear();
}

void Worker::takeReply() {
    std::unique_lock lock(m_mutex);
    if (m_replies.empty())
        return;
    const std::function<void()> reply = std::move(m_replies.front());
    m_replies.pop_front();
    lock.unlock();
    reply();
}

} // namespace puntigato
