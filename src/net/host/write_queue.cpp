#include "net/host/write_queue.h"

#include "text/problem.h"

namespace puntigato::net {

WriteQueue::WriteQueue() {
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &WriteQueue::start);
}

void WriteQueue::put(const QString& key, const Job& job) {
    m_waiting.insert(key, job);
    if (!m_isBusy)
        m_next.start(0);
}

void WriteQueue::start() {
    m_isBusy = true;
    m_worker.start([this, jobs = std::exchange(m_waiting, {})](const Worker::Errand& errand) {
        QMap<QString, Job> failed;
        QString trouble;
        for (const auto& [key, job] : jobs.asKeyValueRange()) {
            try {
                job.write();
                if (job.done)
                    errand.deliver(job.done);
            } catch (const Problem& problem) {
                failed.insert(key, job);
                trouble = problem.message();
            }
        }
        errand.deliver([=, this] { finish(failed, trouble); });
    });
}

void WriteQueue::finish(const QMap<QString, Job>& failed, const QString& trouble) {
    using namespace std::chrono_literals;
    const bool hasNews = !m_waiting.isEmpty();
    for (const auto& [key, job] : failed.asKeyValueRange())
        if (!m_waiting.contains(key))
            m_waiting.insert(key, job);
    m_isBusy = false;
    if (!m_waiting.isEmpty())
        m_next.start(hasNews ? 0ms : 1000ms);
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

} // namespace puntigato::net
