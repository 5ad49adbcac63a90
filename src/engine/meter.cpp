#include "engine/meter.h"

namespace puntigato {

bool Meter::isSpent() const {
    return m_nodes >= m_end.nodes || m_outOfMemory || (m_stop && *m_stop) || (m_done && *m_done) ||
           Clock::now() >= m_end.time;
}

Meter::Mark Meter::share(double fraction) const {
    Mark mark = m_end;
    if (countsNodes())
        mark.nodes =
            m_nodes + static_cast<std::int64_t>(static_cast<double>(m_end.nodes - m_nodes) * fraction);
    if (const auto now = Clock::now(); m_end.time != Clock::time_point::max())
        mark.time = now + std::chrono::duration_cast<Clock::duration>((m_end.time - now) * fraction);
    return mark;
}

Meter Meter::fork(const std::atomic<bool>& done) const {
    Meter forked({countsNodes() ? m_end.nodes - m_nodes : endless, m_end.time}, m_stop);
    forked.m_done = &done;
    return forked;
}

} // namespace puntigato
