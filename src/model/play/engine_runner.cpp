#include "model/play/engine_runner.h"

#include <QThread>

namespace puntigato {

EngineRunner::EngineRunner() {
    m_engine.setThreads(std::clamp(QThread::idealThreadCount() - 1, 1, 4)); // One core is the window's.
}

void EngineRunner::request(PositionPtr position, Level level, Random random, Reply reply) {
    m_worker.start([this, position = std::move(position), level, random = std::move(random),
                    reply = std::move(reply)](const Worker::Errand& errand) mutable {
        const Move move = m_engine.think(*position, level, random, {.stop = errand.stop.get()}).move;
        errand.deliver([=] { reply(move, random); });
    });
}

} // namespace puntigato
