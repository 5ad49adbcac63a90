#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace puntigato::net {

/// A rate limit on what a peer may send: units are spent with `charge`, and regained as time passes. The
/// bucket outlives the peer's links, so reconnecting does not refill it.
class TokenBucket {
public:
    struct Rate {
        int burst;     ///< The most units that can be saved up, and the number at the start.
        int perSecond; ///< The units that are gained each second.
    };

    explicit TokenBucket(Rate rate) : m_rate(rate), m_unitsLeft(rate.burst) { m_sinceCharged.start(); }

    /// Spends the units, and returns whether there were enough. A shortfall becomes a debt, and every charge
    /// fails until it is paid off.
    bool charge(double units) {
        const double earned = static_cast<double>(m_sinceCharged.restart()) * m_rate.perSecond / 1000;
        m_unitsLeft = std::min<double>(m_unitsLeft + earned, m_rate.burst);
        return m_unitsLeft >= 0 && (m_unitsLeft -= units) >= 0;
    }

    /// Whether the bucket has refilled completely, so that replacing it with a new one would change nothing.
    bool isFull() { return charge(0) && m_unitsLeft >= m_rate.burst; }

private:
    Rate m_rate;
    double m_unitsLeft;
    QElapsedTimer m_sinceCharged;
};

} // namespace puntigato::net
