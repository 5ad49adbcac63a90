#include "model/play/engine_runner.h"

namespace puntigato {

EngineRunner::EngineRunner() {
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

EngineRunner::~EngineRunner() {
    m_worker.clear();
    m_worker.waitForDone();
}

void EngineRunner::request(PositionPtr position, Level level, Random random, Reply reply) {
    m_worker.clear();
    m_worker.start([this, position = std::move(position), level, random = std::move(random),
                    reply = std::move(reply)]() mutable {
        const Move move = chooseMove(*position, level, random);
        QMetaObject::invokeMethod(this, [=] { reply(move, random); }, Qt::QueuedConnection);
    });
}

} // namespace puntigato
