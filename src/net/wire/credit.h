#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace puntigato::net {

/// How much a peer may still send. It outlives the peer's links, so calling again earns nothing.
class Credit {
public:
    struct Rate {
        int burst;
        int perSecond;
    };

    explicit Credit(Rate rate) : m_rate(rate), m_left(rate.burst) { m_sinceCharged.start(); }

    /// Returns whether there was enough. What was lacking is owed.
    bool charge(double units) {
        const double earned = static_cast<double>(m_sinceCharged.restart()) * m_rate.perSecond / 1000;
        m_left = std::min<double>(m_left + earned, m_rate.burst);
        return m_left >= 0 && (m_left -= units) >= 0;
    }

    /// Whether forgetting it would change nothing.
    bool isFull() { return charge(0) && m_left >= m_rate.burst; }

private:
    Rate m_rate;
    double m_left;
    QElapsedTimer m_sinceCharged;
};

} // namespace puntigato::net
