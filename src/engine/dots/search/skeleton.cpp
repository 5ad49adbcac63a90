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
            skeleton.addAlone(aloneLoop);
        else
            skeleton.add(*one, *other, chain.length);
    }
    skeleton.m_knotCount = std::popcount(skeleton.m_ties.knots());
    skeleton.m_turns -= skeleton.m_knotCount;
    skeleton.settleAll(skeleton.m_ties.knots());
    return skeleton;
}

// The number of independent cycles: chains between knots, less knots, plus connected parts.
int Skeleton::mostNewLoops() const {
    int ends = 0;
    for (Knots rest = m_ties.knots(); rest != 0;)
        for (const Tie tie : m_ties.at(pop(rest)))
            ends += tie.far() == earth ? 0 : 1;
    int cycles = ends / 2 - m_knotCount;
    for (Knots rest = m_ties.knots(); rest != 0; rest &= ~m_ties.reach(std::countr_zero(rest)))
        ++cycles;
    return cycles;
}

void Skeleton::open(Knot knot, Tie tie) {
    if (knot == earth) {
        m_alone &= tie.isLong() ? aloneOne | aloneTwo : ~tie.length();
        m_shortChains -= tie.isLong() ? 0 : 1;
        --m_turns;
        return;
    }
    remove(knot, tie);
    settleAll(only(knot) | only(tie.far()));
}

void Skeleton::add(Knot one, Knot other, int length) {
    if (one == earth && other == earth)
        return addAlone(length >= Tie::longLength ? aloneChain : length);
    m_ties.link(one, {other, length});
    ++m_turns;
    ++(length >= Tie::longLength ? m_longChains : m_shortChains);
}

void Skeleton::addAlone(int kind) {
    if (kind < aloneChain) { // Of two equal short chains, each player gets one.
        const int change = (m_alone & kind) != 0 ? -1 : 1;
        m_paid += change < 0 ? kind : 0;
        m_turns += change;
        m_shortChains += change;
        m_alone ^= kind;
    } else if (m_alone < aloneChain) {
        m_alone |= kind;
        ++m_turns;
    } else { // Only the last to be opened can be free, and the opponent will not leave a loop for last.
        const int kept = std::min(kind, m_alone & (aloneChain | aloneLoop));
        m_paid += kind == aloneLoop || hasLoop() ? 4 : 2;
        m_alone = (m_alone & (aloneOne | aloneTwo)) | kept;
    }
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
        addAlone(aloneChain);
        return only(knot);
    }
    m_ties.drop(knot);
    --m_knotCount;
    ++m_turns;
    if (ties.bytes == 0)
        return 0;
    remove(knot, ties[0]);
    if (ties[0].far() == knot) {
        addAlone(aloneLoop);
    } else if (ties.hasMoreThan(1)) {
        remove(knot, ties[1]);
        add(ties[0].far(), ties[1].far(), ties[0].length() + ties[1].length() + 1);
    }
    return ties.neighbours();
}

} // namespace puntigato::dots
