#include "model/play/engine_runner.h"

namespace puntigato {

EngineRunner::EngineRunner() {
    m_engine.setThreads(std::clamp(QThread::idealThreadCount() - 1, 1, 4)); // One core is the window's.
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

EngineRunner::~EngineRunner() {
    cancel();
    m_worker.waitForDone();
}

void EngineRunner::request(PositionPtr position, Level level, Random random, Reply reply) {
    cancel();
    m_stop = std::make_shared<std::atomic<bool>>(false);
    m_worker.start([this, stop = m_stop, position = std::move(position), level, random = std::move(random),
                    reply = std::move(reply)]() mutable {
        const Move move = m_engine.think(*position, level, random, {.stop = stop.get()}).move;
        QMetaObject::invokeMethod(this, [=] { reply(move, random); }, Qt::QueuedConnection);
    });
}

void EngineRunner::cancel() {
    m_worker.clear();
    if (m_stop)
        *m_stop = true;
}

} // namespace puntigato
