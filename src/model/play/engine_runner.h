#pragma once

#include "engine/levels.h"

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

    /// Calls `reply` later, on this object's thread. A request that has not begun is replaced;
    /// one that has is still answered, so the caller must know a stale reply.
    void request(PositionPtr position, Level level, Random random, Reply reply);

private:
    QThreadPool m_worker;
};

} // namespace puntigato
