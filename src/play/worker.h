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

/// Runs one job at a time in the background, and brings its replies to this object's thread. Declare it
/// after the members that its jobs use, since its destructor waits for the job to end.
///
/// Where the system has no thread to give, `start` does the job itself, and the replies still come later.
///
/// It uses the standard library's threads and locks, which ThreadSanitizer can follow and Qt's cannot.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a job is given, on its own thread.
    struct Errand {
        Worker* worker;
        std::shared_ptr<std::atomic<bool>> stop;

        Budget budget(std::chrono::milliseconds time) const { return {.time = time, .stop = stop.get()}; }
        /// Calls `reply` later, on the thread that owns the worker, unless the job has been cancelled by
        /// then.
        void deliver(std::function<void()> reply) const;
        /// Lets that time pass, and returns whether to go on. A job that has no thread of its own may not.
        bool rest(std::chrono::milliseconds time) const;
    };

    Worker();
    ~Worker() override;

    /// Cancels the job before it, and begins once that has ended. Neither call waits.
    void start(std::function<void(const Errand&)> job);
    void cancel();
    /// Returns once the job has ended, for a caller who is about to do the same work.
    void cancelAndWait();

    using Scheduler = std::function<void(std::function<void()> runJob)>;
    /// For a test that must repeat exactly. From now on no worker starts a thread: `start` hands the
    /// scheduler a function, which it must call later. That does nothing if the job has been cancelled
    /// meanwhile.
    static void setScheduler(Scheduler scheduler) { currentScheduler = std::move(scheduler); }

signals:
    void replyArrived(QPrivateSignal);

private:
    void runJobs();
    void takeReply();

    static inline Scheduler currentScheduler;

    std::shared_ptr<std::atomic<bool>> m_stop;
    std::mutex m_mutex;
    std::condition_variable m_cancelled;
    std::function<void()> m_next;
    bool m_busy = false;
    std::deque<std::function<void()>> m_replies;
    std::thread m_thread;
};

} // namespace puntigato
