#pragma once

#include "engine/core/analysis.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace puntigato {

/// Runs one job at a time on a background thread, and delivers the job's replies on this object's thread.
/// Declare a Worker after the members that its jobs use, since its destructor waits for the job to end.
///
/// If the system cannot create a thread, `start` runs the job itself. The replies are still delivered later.
///
/// The class uses the standard library's threads and locks, because ThreadSanitizer cannot follow Qt's.
class Worker : public QObject {
    Q_OBJECT

public:
    /// The argument of a running job. The job uses it to notice cancellation and to send replies.
    struct JobContext {
        Worker* worker;
        std::shared_ptr<std::atomic<bool>> stop; ///< Becomes true when the job is cancelled.

        /// A search budget that ends after `time`, or when the job is cancelled.
        Budget budget(std::chrono::milliseconds time) const { return {.time = time, .stop = stop.get()}; }
        /// Calls `reply` later, on the thread that owns the worker, unless the job has been cancelled by
        /// then.
        void deliver(std::function<void()> reply) const;
        /// Sleeps for `time`, and returns true if the job should continue. If the job is cancelled, wakes up
        /// early and returns false. If the job has no background thread of its own, returns false without
        /// sleeping.
        bool sleepFor(std::chrono::milliseconds time) const;
    };

    Worker();
    ~Worker() override;

    /// Cancels the previous job, and runs the new job once the previous one has ended. Does not wait.
    void start(std::function<void(const JobContext&)> job);
    /// Tells the job to stop and drops its undelivered replies. Does not wait.
    void cancel();
    /// Cancels the job, and waits for it to end. After this call, the calling thread can safely use the
    /// objects that the job was using.
    void cancelAndWait();

    using Scheduler = std::function<void(std::function<void()> runJob)>;
    /// Lets a test decide when jobs run, so that the test behaves the same in every run. After this call no
    /// worker starts a thread. Instead, `start` passes the scheduler a function that runs the job, and the
    /// scheduler must call it later. The function does nothing if the job has been cancelled by then.
    static void setScheduler(Scheduler scheduler) { currentScheduler = std::move(scheduler); }

signals:
    void replyArrived(QPrivateSignal);

private:
    void runJobs();
    void callNextReply();

    static inline Scheduler currentScheduler;

    std::shared_ptr<std::atomic<bool>> m_stopFlagOfCurrentJob;
    std::mutex m_mutex;
    std::condition_variable m_cancelCondition;
    std::function<void()> m_nextJob; ///< The job that is waiting to run, if any.
    bool m_isRunningJobs = false;    ///< Whether `runJobs` is running or has been scheduled.
    std::deque<std::function<void()>> m_undeliveredReplies;
    std::thread m_thread;
};

} // namespace puntigato
