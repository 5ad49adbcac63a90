#pragma once

#include "engine/engine.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace puntigato {

/// Lets the machine think on a thread of its own.
class EngineRunner : public QObject {
public:
    /// Gets the move, and the random draws as they stand after choosing it.
    using Reply = std::function<void(Move, const Random&)>;

    EngineRunner();
    ~EngineRunner() override;

    /// Calls `reply` later, on this object's thread. An earlier request is cancelled.
    void request(PositionPtr position, Level level, Random random, Reply reply);
    /// Cuts the search short. Its reply may still arrive, so the caller must know a stale one.
    void cancel();

private:
    Engine m_engine; ///< Only the worker touches it.
    std::shared_ptr<std::atomic<bool>> m_stop;
    QThreadPool m_worker;
};

} // namespace puntigato
