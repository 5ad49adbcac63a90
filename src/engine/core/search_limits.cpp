#include "engine/core/search_limits.h"

namespace puntigato {

SearchLimits::SearchLimits(const Budget& budget)
    : SearchLimits({budget.nodes.value_or(unlimitedNodes),
                    budget.time ? Clock::now() + *budget.time : Clock::time_point::max()},
                   budget.stop) {}

bool SearchLimits::isSpent() const {
    return m_nodesUsed >= m_limit.nodes || m_outOfMemory || (m_stopRequested && *m_stopRequested) ||
           (m_sharedWorkIsDone && *m_sharedWorkIsDone) || Clock::now() >= m_limit.time;
}

SearchLimits::Limit SearchLimits::shareOfRemaining(double fraction) const {
    Limit limit = m_limit;
    if (hasNodeLimit())
        limit.nodes = m_nodesUsed +
                      static_cast<std::int64_t>(static_cast<double>(m_limit.nodes - m_nodesUsed) * fraction);
    if (const auto now = Clock::now(); m_limit.time != Clock::time_point::max())
        limit.time = now + std::chrono::duration_cast<Clock::duration>((m_limit.time - now) * fraction);
    return limit;
}

SearchLimits SearchLimits::fork(const std::atomic<bool>& done) const {
    SearchLimits forked({hasNodeLimit() ? m_limit.nodes - m_nodesUsed : unlimitedNodes, m_limit.time},
                        m_stopRequested);
    forked.m_sharedWorkIsDone = &done;
    return forked;
}

} // namespace puntigato
