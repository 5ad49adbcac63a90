#pragma once

#include "engine/core/analysis.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <new>
#include <utility>

namespace puntigato {

/// Counts the nodes that one thread searches, and interrupts the search when it reaches its limit of nodes or
/// time, or is told to stop.
class SearchLimits {
public:
    using Clock = std::chrono::steady_clock;
    /// A number of nodes that stands for no limit.
    static constexpr std::int64_t unlimitedNodes = std::numeric_limits<std::int64_t>::max() / 2;

    /// The point at which a search must stop: this count of nodes or this time, whichever comes first.
    struct Limit {
        std::int64_t nodes = unlimitedNodes;
        Clock::time_point time = Clock::time_point::max();
    };

    /// Setting `*stop` ends the search early. `stop` may be null.
    SearchLimits(Limit end, const std::atomic<bool>* stop) : m_limit(end), m_stopRequested(stop) {}
    /// Creates the limits for a search with this budget. The clock starts now.
    explicit SearchLimits(const Budget& budget);

    std::int64_t nodes() const { return m_nodesUsed; }
    /// Whether there is a limit on the number of nodes.
    bool hasNodeLimit() const { return m_limit.nodes < unlimitedNodes; }
    /// Whether the work must stop: a limit is reached, memory has run out, or a stop was requested.
    bool isSpent() const;

    /// A limit that allows this fraction of the remaining nodes and of the remaining time. If the nodes or
    /// the time are unlimited, they stay so.
    Limit shareOfRemaining(double fraction) const;
    /// A limit that allows this many more nodes.
    Limit afterMoreNodes(std::int64_t nodes) const { return {m_nodesUsed + nodes}; }

    /// Runs `work`, and returns whether it finished. `work` is interrupted when it reaches `limit`, or the
    /// limit that was in force before this call, whichever comes first. If the budget is already spent,
    /// `work` is not called. Running out of memory counts as spending the whole budget.
    template <typename Work>
    bool runWithin(Limit limit, Work work) {
        const Limit outer = m_limit;
        m_limit = {std::min(limit.nodes, outer.nodes), std::min(limit.time, outer.time)};
        bool ended = !isSpent();
        try {
            if (ended)
                work();
        } catch (const BudgetSpent&) {
            ended = false;
        } catch (const std::bad_alloc&) {
            ended = false;
            m_outOfMemory = true;
        }
        m_limit = outer;
        return ended;
    }

    /// Like `runWithin`, but always calls `work` and returns its answer. If the limit has already been
    /// reached, `work` runs with no nodes to spend. So `work` must be able to give some answer without
    /// searching. Any search that it starts must be inside a `runWithin` of its own, which catches the
    /// interruption.
    template <typename Work>
    auto answerWithin(Limit limit, Work work) {
        std::optional<decltype(work())> answer;
        if (runWithin(limit, [&] { answer = work(); }) && answer)
            return *answer;
        const Limit outer = std::exchange(m_limit, Limit{m_nodesUsed});
        auto unsearched = work();
        m_limit = outer;
        return unsearched;
    }

    /// Counts one node. When the work must stop, this throws an exception that the enclosing `runWithin`
    /// catches.
    void tick() {
        ++m_nodesUsed;
        if (m_nodesUsed >= m_limit.nodes || (m_nodesUsed % nodesBetweenClockChecks == 0 && isSpent()))
            throw BudgetSpent();
    }

    /// Like `tick()`, for a step that costs as much as this many nodes.
    void tick(int nodes) {
        m_nodesUsed += std::clamp<std::int64_t>(m_limit.nodes - m_nodesUsed, 0, nodes);
        if (isSpent())
            throw BudgetSpent();
    }

    /// Makes a `SearchLimits` for one of several threads that work on the same job. The new object allows
    /// what is left of this budget, and also stops its thread once `done` is set.
    SearchLimits fork(const std::atomic<bool>& done) const;
    /// Adds to this object the nodes that were counted by `forked`, which `fork` made.
    void join(const SearchLimits& forked) {
        m_nodesUsed += forked.m_nodesUsed;
        m_outOfMemory = m_outOfMemory || forked.m_outOfMemory;
    }

private:
    /// The exception that interrupts a search.
    struct BudgetSpent {};
    static constexpr int nodesBetweenClockChecks = 32;

    Limit m_limit;
    const std::atomic<bool>* m_stopRequested;
    const std::atomic<bool>* m_sharedWorkIsDone = nullptr;
    std::int64_t m_nodesUsed = 0;
    bool m_outOfMemory = false;
};

} // namespace puntigato
