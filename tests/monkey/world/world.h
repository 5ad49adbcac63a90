#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <vector>

namespace puntigato::test {

/// All that the program takes from outside: time, chance, and when its background jobs end. Nothing happens
/// unless one of these functions, or the monkey's hand, makes it happen, so a seed repeats its run.
class World : public QObject {
public:
    enum class Jobs {
        Held,     ///< They wait until `endJobs` does them, on the main thread.
        OnThreads ///< As in the product, for finding races. Such a run does not repeat.
    };

    /// Must be called before there is a QApplication.
    static void prepare(Jobs jobs);
    /// Throws a runtime_error if this Qt gets round the fake clock.
    World(std::uint64_t seed, Jobs jobs);
    ~World() override;

    /// Delivers events until there are no more: what was sent has been read, and each timer that is due has
    /// fired.
    void settle();
    /// Does the jobs that are waiting. Their replies are still on their way.
    void endJobs();
    /// Ends jobs and lets a moment pass, enough for a request to reach a room, be saved and be answered.
    void catchUp();
    /// Ends jobs, and lets time pass, until it holds. Returns false if it never does.
    bool waitUntil(const std::function<bool()>& holds);
    /// Timers fire, and jobs end, all along the way.
    void pass(std::chrono::milliseconds time);
    /// As for a computer that was asleep: each timer fires once, at the end.
    void leap(std::chrono::milliseconds time);

    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    Jobs m_jobs;
    std::vector<std::function<void()>> m_waiting;
    std::int64_t m_eventsSeen = 0;
};

} // namespace puntigato::test
