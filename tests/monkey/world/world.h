#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <vector>

namespace puntigato::test {

/// Controls all that the program takes from outside: time, random numbers, and when its background jobs end.
/// Nothing happens unless one of these functions or the monkey's input causes it, so a seed always gives the
/// same run.
class World : public QObject {
public:
    enum class Jobs {
        Held,     ///< Jobs wait until `endJobs` runs them on the main thread.
        OnThreads ///< Jobs run on real threads, to find races. Such a run cannot be repeated.
    };

    /// Must be called before there is a QApplication.
    static void prepare(Jobs jobs);
    /// Throws a runtime_error if this build of Qt bypasses the fake clock, file times or count of cores.
    World(std::uint64_t seed, Jobs jobs);
    ~World() override;

    /// Delivers events until there are no more: what was sent has been read, and each timer that is due has
    /// fired.
    void settle();
    /// Runs the background jobs that are waiting, but does not yet deliver their replies.
    void endJobs();
    /// Ends jobs and lets a moment pass, enough for a request to reach a room, be saved and be answered.
    void catchUp();
    /// Ends jobs and lets time pass until the condition is true. Returns false after a minute of fake time.
    bool waitUntil(const std::function<bool()>& holds);
    /// Advances the clock in small steps. At each step, the waiting jobs end and the timers that are due
    /// fire.
    void pass(std::chrono::milliseconds time);
    /// Advances the clock in one jump, as on a computer that was asleep: each timer fires once, at the end.
    void leap(std::chrono::milliseconds time);

    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    Jobs m_jobs;
    std::vector<std::function<void()>> m_waiting;
    std::int64_t m_eventsSeen = 0;
};

} // namespace puntigato::test
