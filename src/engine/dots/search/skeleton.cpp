#include "engine/dots/search/skeleton.h"

namespace puntigato::dots {

std::optional<Skeleton> Skeleton::of(const Graph& graph) {
    Skeleton skeleton;
    Numbering numbering;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        const auto one = numbering.knotOf(chain.ends[0]);
        const auto other = numbering.knotOf(chain.ends[1]);
        if (!one || !other)
            return std::nullopt;
        if (chain.isLoop())
            skeleton.addLongAlone(4);
        else
            skeleton.add(*one, *other, chain.length);
    }
    skeleton.countKnots();
    skeleton.settleAll(skeleton.m_ties.knots());
    return skeleton;
}

Skeleton Skeleton::island(Knots knots) const {
    Skeleton island;
    while (knots != 0) {
        const Knot knot = pop(knots);
        int returning = 0; // A chain that comes back to its knot is there twice.
        for (const Tie tie : m_ties.at(knot)) {
            if (tie.far() > knot || (tie.far() == knot && ++returning % 2 == 0))
                island.add(knot, tie.far(), tie.length());
        }
    }
    island.countKnots();
    return island;
}

void Skeleton::open(Knot knot, Tie tie) {
    if (knot != earth) {
        remove(knot, tie);
        settleAll(only(knot) | only(tie.far()));
        return;
    }
    --m_turns;
    if (tie.isLong()) {
        m_alone.handedBack = 0;
    } else {
        (tie.length() == 1 ? m_alone.one : m_alone.two) = false;
        --m_shortChains;
    }
}

void Skeleton::add(Knot one, Knot other, int length) {
    if (one == earth && other == earth)
        return length >= Tie::longLength ? addLongAlone(2) : addShortAlone(length);
    m_ties.link(one, {other, length});
    ++m_turns;
    ++(length >= Tie::longLength ? m_longChains : m_shortChains);
}

/// Of two equal short chains, each player gets one.
void Skeleton::addShortAlone(int length) {
    bool& isThere = length == 1 ? m_alone.one : m_alone.two;
    m_paid += isThere ? length : 0;
    m_turns += isThere ? -1 : 1;
    m_shortChains += isThere ? -1 : 1;
    isThere = !isThere;
}

/// Only the last to be opened can be free, and the opponent will not leave a loop for last.
void Skeleton::addLongAlone(std::uint8_t handedBack) {
    if (m_alone.handedBack == 0) {
        ++m_turns;
        m_alone.handedBack = handedBack;
    } else {
        m_paid += std::max(m_alone.handedBack, handedBack);
        m_alone.handedBack = std::min(m_alone.handedBack, handedBack);
    }
}

void Skeleton::countKnots() {
    m_knotCount = std::popcount(m_ties.knots());
    m_turns -= m_knotCount;
}

void Skeleton::remove(Knot knot, Tie tie) {
    m_ties.unlink(knot, tie);
    --m_turns;
    --(tie.isLong() ? m_longChains : m_shortChains);
}

void Skeleton::settleAll(Knots pending) {
    while ((pending &= m_ties.knots()) != 0) {
        const Knot next = pop(pending);
        pending |= settle(next);
    }
}

/// Returns the knots that need settling in turn.
Knots Skeleton::settle(Knot knot) {
    const Bundle ties = m_ties.at(knot);
    if (ties.hasMoreThan(2)) {
        // Among long chains alone, a second one to the ground might as well stand alone.
        constexpr Tie grounded{earth, Tie::longLength};
        if (ties.longCount() != (ties.hasMoreThan(3) ? 4 : 3))
            return 0;
        int count = 0;
        for (const Tie tie : ties)
            count += tie.bits() == grounded.bits() ? 1 : 0;
        if (count < 2)
            return 0;
        remove(knot, grounded);
        addLongAlone(2);
        return only(knot);
    }
    m_ties.drop(knot);
    --m_knotCount;
    ++m_turns;
    if (ties.bytes == 0)
        return 0;
    remove(knot, ties[0]);
    if (ties[0].far() == knot) {
        addLongAlone(4);
    } else if (ties.hasMoreThan(1)) {
        remove(knot, ties[1]);
        add(ties[0].far(), ties[1].far(), ties[0].length() + ties[1].length() + 1);
    }
    return ties.neighbours();
}

} // namespace puntigato::dots
