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
    SearchLimits(Limit end, const std::atomic<bool>* stop) : m_limit(end), m_stop(stop) {}
    /// Creates the limits for a search with this budget. The clock starts now.
    explicit SearchLimits(const Budget& budget);

    std::int64_t nodes() const { return m_nodes; }
    /// Whether there is a limit on the number of nodes.
    bool hasNodeLimit() const { return m_limit.nodes < unlimitedNodes; }
    /// Whether the work must stop: a limit is reached, memory has run out, or a stop was requested.
    bool isSpent() const;

    /// A limit that allows this fraction of the remaining nodes and of the remaining time. If the nodes or
    /// the time are unlimited, they stay so.
    Limit shareOfRemaining(double fraction) const;
    /// A limit that allows this many more nodes.
    Limit afterMoreNodes(std::int64_t nodes) const { return {m_nodes + nodes}; }

    /// Runs `work` until it finishes or reaches either `limit` or the current limit, and returns whether it
    /// finished. If the budget is already spent, `work` is not called. Running out of memory counts as
    /// spending the whole budget.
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

    /// Like `runWithin`, but always returns `work`'s answer. If the limit has already been reached, `work` is
    /// still called, with no nodes to spend. So `work` must be able to answer without searching, and must
    /// catch any interruption with a `runWithin` of its own.
    template <typename Work>
    auto answerWithin(Limit limit, Work work) {
        std::optional<decltype(work())> answer;
        if (runWithin(limit, [&] { answer = work(); }) && answer)
            return *answer;
        const Limit outer = std::exchange(m_limit, Limit{m_nodes});
        auto unsearched = work();
        m_limit = outer;
        return unsearched;
    }

    /// Counts one node. When the work must stop, this throws an exception that the enclosing `runWithin`
    /// catches.
    void tick() {
        ++m_nodes;
        if (m_nodes >= m_limit.nodes || (m_nodes % nodesBetweenChecks == 0 && isSpent()))
            throw BudgetSpent();
    }

    /// Like `tick()`, for a step that costs as much as this many nodes.
    void tick(int nodes) {
        m_nodes += std::clamp<std::int64_t>(m_limit.nodes - m_nodes, 0, nodes);
        if (isSpent())
            throw BudgetSpent();
    }

    /// Makes a `SearchLimits` for one of several threads that work on the same job. The new object allows
    /// what is left of this budget, and also stops its thread once `done` is set.
    SearchLimits fork(const std::atomic<bool>& done) const;
    /// Adds to this object the nodes that were counted by `forked`, which `fork` made.
    void join(const SearchLimits& forked) {
        m_nodes += forked.m_nodes;
        m_outOfMemory = m_outOfMemory || forked.m_outOfMemory;
    }

private:
    /// The exception that interrupts a search.
    struct BudgetSpent {};
    static constexpr int nodesBetweenChecks = 32;

    Limit m_limit;
    const std::atomic<bool>* m_stop;
    const std::atomic<bool>* m_done = nullptr;
    std::int64_t m_nodes = 0;
    bool m_outOfMemory = false;
};

} // namespace puntigato
