#include "engine/dots/search/web.h"

namespace puntigato::dots {
namespace {

constexpr Tie stub{earth, Tie::longLength};

bool isGrounded(const Graph& graph, Joint joint) {
    return joint == ground || std::ranges::count_if(graph.chainsAt(joint),
                                                    [&](ChainId id) { return graph.chain(id).isLong(); }) > 1;
}

/// The region of a short chain, whose chains it marks as taken. Empty if it has too many knots.
std::optional<Ties> tiesAround(const Graph& graph, ChainId seed, std::vector<bool>& taken) {
    Ties ties;
    Numbering numbering;
    std::vector<ChainId> found{seed};
    taken[seed] = true;
    const auto arriveAt = [&](Joint joint) {
        const auto knot = isGrounded(graph, joint) ? earth : numbering.knotOf(joint);
        if (!knot || knot == earth || (ties.knots() & only(*knot)) != 0)
            return knot;
        for (const ChainId next : graph.chainsAt(joint)) {
            if (graph.chain(next).isLong())
                ties.attach(*knot, stub);
            else if (!taken[next])
                found.push_back(next);
            taken[next] = true;
        }
        return knot;
    };
    while (!found.empty()) {
        const Chain& chain = graph.chain(found.back());
        found.pop_back();
        const auto one = arriveAt(chain.ends[0]);
        const auto other = arriveAt(chain.ends[1]);
        if (!one || !other)
            return std::nullopt;
        ties.link(*one, {*other, chain.length});
    }
    return ties;
}

} // namespace

Web::Web(const Ties& ties) {
    Knots grounded = only(earth);
    for (Knots rest = ties.knots(); rest != 0;) {
        const Knot knot = pop(rest);
        const int longs = ties.at(knot).longCount();
        m_stubs |= longs > 0 ? only(knot) : 0;
        grounded |= longs > 1 ? only(knot) : 0;
    }
    for (Knots rest = ties.knots(); rest != 0;) {
        const Knot knot = pop(rest);
        for (const Tie tie : ties.at(knot)) {
            const Knots ends = only(knot) | only(tie.far());
            const Knot far = (grounded & only(tie.far())) != 0 ? earth : tie.far();
            if ((grounded & only(knot)) == 0)
                m_ties.attach(knot, tie.isLong() ? stub : Tie(far, lengthBetween(ends, tie.length())));
            else if (!tie.isLong() && tie.far() > knot && far == earth)
                m_spare ^= 1;
        }
    }
}

std::optional<std::vector<Web>> Web::of(const Graph& graph) {
    std::vector<Web> webs;
    std::vector<bool> taken(graph.chainLimit());
    for (const ChainId seed : graph.chains()) {
        if (taken[seed] || graph.chain(seed).isLong())
            continue;
        const auto ties = tiesAround(graph, seed, taken);
        if (!ties)
            return std::nullopt;
        webs.emplace_back(*ties).m_spare = ties->knots() == 0 ? 1 : 0;
    }
    return webs;
}

Web::Region Web::regionOf(Knots knots) const {
    Region region{knots};
    while (knots != 0) {
        const Knot knot = pop(knots);
        region.key += m_ties.keyAt(knot);
        region.size += (m_ties.at(knot).hasMoreThan(3) ? 6 : 4) - ((m_stubs & only(knot)) != 0 ? 1 : 0);
    }
    return region;
}

void Web::cut(Knot knot, Tie tie) {
    m_ties.unlink(knot, tie);
    for (Knots pending = only(knot) | only(tie.far()); (pending &= m_ties.knots()) != 0;) {
        const Knot next = pop(pending);
        pending |= settle(next);
    }
}

/// Returns the other knots that it has changed.
Knots Web::settle(Knot knot) {
    const Bundle ties = m_ties.at(knot);
    if (!ties.hasMoreThan(2)) {
        for (const Tie tie : ties)
            m_ties.unlink(knot, tie);
        m_ties.drop(knot);
        add(ties[0].far(), ties[1].far(), ties[0].length() + ties[1].length() + 1);
        return ties.neighbours();
    }
    if ((m_stubs & only(knot)) == 0)
        return 0;
    if (ties.longCount() > 1) {
        for (const Tie tie : ties) {
            m_ties.unlink(knot, tie);
            if (!tie.isLong())
                add(tie.far(), earth, tie.length());
        }
        m_ties.drop(knot);
        return 0;
    }
    for (const Tie tie : ties) {
        if (!tie.isLong() && tie.length() > 0 && (m_stubs & only(tie.far())) != 0) {
            m_ties.unlink(knot, tie);
            m_ties.link(knot, {tie.far(), 0});
        }
    }
    return 0;
}

void Web::add(Knot one, Knot other, int length) {
    const Knots ends = only(one) | only(other);
    if (length >= Tie::longLength) {
        m_ties.attach(one, stub);
        m_ties.attach(other, stub);
        m_stubs |= ends;
    } else if (ends == only(earth)) {
        m_spare ^= 1;
    } else {
        m_ties.link(one, {other, lengthBetween(ends, length)});
    }
}

} // namespace puntigato::dots
