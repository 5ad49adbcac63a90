#pragma once

#include "engine/engine.h"
#include "model/worker.h"

namespace puntigato {

/// Lets the machine think on a thread of its own.
class EngineRunner {
public:
    /// Gets the move, and the random draws as they stand after choosing it.
    using Reply = std::function<void(Move, const Random&)>;

    EngineRunner();

    /// Calls `reply` later, on the caller's thread. An earlier request is cancelled.
    void request(PositionPtr position, Level level, Random random, Reply reply);
    /// Cuts the search short, and drops its reply.
    void cancel() { m_worker.cancel(); }

private:
    Engine m_engine; ///< Only the worker touches it.
    Worker m_worker;
};

} // namespace puntigato
