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

/// Counts one thread's work, and ends a search that has used its share.
class SearchLimits {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max() / 2;

    /// Where work stops: at this count of nodes or at this time, whichever comes first.
    struct Limit {
        std::int64_t nodes = endless;
        Clock::time_point time = Clock::time_point::max();
    };

    /// `stop` may be null.
    SearchLimits(Limit end, const std::atomic<bool>* stop) : m_end(end), m_stop(stop) {}
    /// Its time counts from now.
    explicit SearchLimits(const Budget& budget);

    std::int64_t nodes() const { return m_nodes; }
    bool countsNodes() const { return m_end.nodes < endless; }
    bool isSpent() const;

    /// A fraction of what is left. A fraction of no limit is no limit.
    Limit share(double fraction) const;
    Limit after(std::int64_t nodes) const { return {m_nodes + nodes}; }

    /// Runs the work until it ends or reaches the limit, and returns whether it ended. Running out of memory
    /// spends the budget.
    template <typename Work>
    bool within(Limit limit, Work work) {
        const Limit outer = m_end;
        m_end = {std::min(limit.nodes, outer.nodes), std::min(limit.time, outer.time)};
        bool ended = !isSpent();
        try {
            if (ended)
                work();
        } catch (const Spent&) {
            ended = false;
        } catch (const std::bad_alloc&) {
            ended = false;
            m_outOfMemory = true;
        }
        m_end = outer;
        return ended;
    }

    /// For work that answers even with no budget, and never throws: it is done up to the limit, or with
    /// nothing to spend if that has been reached.
    template <typename Work>
    auto upTo(Limit limit, Work work) {
        std::optional<decltype(work())> answer;
        if (within(limit, [&] { answer = work(); }) && answer)
            return *answer;
        const Limit outer = std::exchange(m_end, Limit{m_nodes});
        auto unsearched = work();
        m_end = outer;
        return unsearched;
    }

    /// Counts a node. When the work must stop, this throws to the enclosing `within`.
    void tick() {
        ++m_nodes;
        if (m_nodes >= m_end.nodes || (m_nodes % nodesBetweenLooks == 0 && isSpent()))
            throw Spent();
    }

    /// The same for work that costs as much as many nodes.
    void tick(int nodes) {
        m_nodes += std::clamp<std::int64_t>(m_end.nodes - m_nodes, 0, nodes);
        if (isSpent())
            throw Spent();
    }

    /// For one of several threads on one job, which all stop once `done` is set.
    SearchLimits fork(const std::atomic<bool>& done) const;
    void join(const SearchLimits& forked) {
        m_nodes += forked.m_nodes;
        m_outOfMemory = m_outOfMemory || forked.m_outOfMemory;
    }

private:
    struct Spent {};
    static constexpr int nodesBetweenLooks = 32;

    Limit m_end;
    const std::atomic<bool>* m_stop;
    const std::atomic<bool>* m_done = nullptr;
    std::int64_t m_nodes = 0;
    bool m_outOfMemory = false;
};

} // namespace puntigato
