#include "engine/core/search_limits.h"

namespace puntigato {

SearchLimits::SearchLimits(const Budget& budget)
    : SearchLimits({budget.nodes.value_or(unlimitedNodes),
                    budget.time ? Clock::now() + *budget.time : Clock::time_point::max()},
                   budget.stop) {}

bool SearchLimits::isSpent() const {
    return m_nodes >= m_limit.nodes || m_outOfMemory || (m_stop && *m_stop) || (m_done && *m_done) ||
           Clock::now() >= m_limit.time;
}

SearchLimits::Limit SearchLimits::shareOfRemaining(double fraction) const {
    Limit limit = m_limit;
    if (hasNodeLimit())
        limit.nodes =
            m_nodes + static_cast<std::int64_t>(static_cast<double>(m_limit.nodes - m_nodes) * fraction);
    if (const auto now = Clock::now(); m_limit.time != Clock::time_point::max())
        limit.time = now + std::chrono::duration_cast<Clock::duration>((m_limit.time - now) * fraction);
    return limit;
}

SearchLimits SearchLimits::fork(const std::atomic<bool>& done) const {
    SearchLimits forked({hasNodeLimit() ? m_limit.nodes - m_nodes : unlimitedNodes, m_limit.time}, m_stop);
    forked.m_done = &done;
    return forked;
}

} // namespace puntigato
