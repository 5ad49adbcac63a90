#include "model/coach/coach_runner.h"

namespace puntigato {

void CoachRunner::Errand::deliver(const std::function<void()>& reply) const {
    const auto unlessCancelled = [cancelled = stop, reply] {
        if (!*cancelled)
            reply();
    };
    QMetaObject::invokeMethod(runner, unlessCancelled, Qt::QueuedConnection);
}

CoachRunner::CoachRunner() {
    m_worker.setMaxThreadCount(1);
}

CoachRunner::~CoachRunner() {
    cancel();
    m_worker.waitForDone();
}

void CoachRunner::start(const std::function<void(const Errand&)>& job) {
    cancel();
    m_stop = std::make_shared<std::atomic<bool>>(false);
    m_worker.start([job, errand = Errand{this, m_stop}] { job(errand); });
}

void CoachRunner::cancel() {
    if (m_stop)
        *m_stop = true;
    m_worker.clear();
}

} // namespace puntigato
