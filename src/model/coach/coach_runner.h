#pragma once

#include "engine/coach/coach.h"

#include <QObject>
#include <QThreadPool>

namespace puntigato {

/// Shared, so that a job that is being stopped keeps its coach.
using CoachPtr = std::shared_ptr<const coach::Coach>;

/// Runs one job at a time on a thread of its own. Each user has its own runner, so a hint or a move
/// never waits behind a review.
class CoachRunner : public QObject {
public:
    /// What a job is given, on the worker's thread.
    struct Errand {
        CoachRunner* runner;
        std::shared_ptr<std::atomic<bool>> stop;

        Budget budget(std::chrono::milliseconds time) const { return {.time = time, .stop = stop.get()}; }
        /// Calls `reply` later, on the runner's thread, unless the job has been cancelled by then.
        void deliver(const std::function<void()>& reply) const;
    };

    CoachRunner();
    ~CoachRunner() override;

    /// Cancels the job before it.
    void start(const std::function<void(const Errand&)>& job);
    void cancel();

private:
    std::shared_ptr<std::atomic<bool>> m_stop;
    QThreadPool m_worker;
};

} // namespace puntigato
