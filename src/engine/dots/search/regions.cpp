#include "engine/dots/search/regions.h"

#include <algorithm>
#include <utility>

namespace puntigato::dots {
namespace {

constexpr std::uint64_t bit(int index) {
    return std::uint64_t{1} << index;
}

int stubsAt(const Graph& graph, Joint joint) {
    if (joint <= closed)
        return 2;
    return static_cast<int>(
        std::ranges::count_if(graph.chainsAt(joint), [&](ChainId id) { return graph.chain(id).isLong(); }));
}

} // namespace

std::optional<std::vector<Web>> Web::of(const Graph& graph) {
    std::vector<Web> webs;
    std::vector<bool> taken(graph.chainLimit());
    for (const ChainId id : graph.chains()) {
        if (taken[id] || graph.chain(id).isLong())
            continue;
        const auto web = grow(graph, id, taken);
        if (!web)
            return std::nullopt;
        webs.push_back(*web);
    }
    return webs;
}

std::optional<Web> Web::grow(const Graph& graph, ChainId seed, std::vector<bool>& taken) {
    Web web;
    int knots = 1;
    std::vector<ChainId> found{seed};
    taken[seed] = true;
    for (int string = 0; string < std::ssize(found); ++string) {
        if (string == mostStrings || knots + 2 > mostKnots)
            return std::nullopt;
        const Chain& chain = graph.chain(found[string]);
        web.m_strings |= bit(string);
        web.m_all[string].length = static_cast<std::uint8_t>(chain.length);
        for (int end = 0; end < 2; ++end) {
            const Joint joint = chain.ends[end];
            const int stubs = stubsAt(graph, joint);
            if (stubs >= 2)
                continue;
            const auto knot = static_cast<Knot>(
                std::find(web.m_places.begin(), web.m_places.begin() + knots, joint) - web.m_places.begin());
            knots = std::max(knots, knot + 1);
            web.m_places[knot] = joint;
            web.m_stubs |= stubs * bit(knot);
            web.m_tied[knot] |= bit(string);
            web.m_all[string].ends[end] = knot;
            for (const ChainId next : graph.chainsAt(joint)) {
                if (!taken[next] && !graph.chain(next).isLong()) {
                    taken[next] = true;
                    found.push_back(next);
                }
            }
        }
    }
    return web;
}

bool Web::hasEarlierTwin(int string) const {
    const auto [ends, length] = m_all[string];
    const Knot knot = std::max(ends[0], ends[1]);
    for (Strings rest = m_tied[knot] & (bit(string) - 1); rest != 0; rest &= rest - 1)
        if (const int other = std::countr_zero(rest);
            m_all[other].length == length && farEnd(other, knot) == farEnd(string, knot))
            return true;
    return false;
}

void Web::cut(int string) {
    const auto ends = m_all[string].ends;
    remove(string);
    settle(ends[0]);
    settle(ends[1]);
}

Web::Region Web::regionAmong(Strings strings) const {
    Region region{strings & (0 - strings), 0};
    for (Strings pending = region.strings; pending != 0;) {
        const auto [ends, length] = m_all[std::countr_zero(pending)];
        const Strings reached = (m_tied[ends[0]] | m_tied[ends[1]]) & ~region.strings;
        region.strings |= reached;
        pending = (pending & (pending - 1)) | reached;
        const Key one = 2 * m_places[ends[0]] + (hasStub(ends[0]) ? 1 : 0);
        const Key other = 2 * m_places[ends[1]] + (hasStub(ends[1]) ? 1 : 0);
        // Between two stubs a string can only be joined to a long chain, so its length is idle.
        const Key activeLength = (one & other & 1) != 0 ? 0 : length;
        region.key += scramble(std::min(one, other) << 40 | std::max(one, other) << 20 | activeLength);
    }
    return region;
}

void Web::remove(int string) {
    m_strings &= ~bit(string);
    for (const Knot end : m_all[string].ends)
        m_tied[end] &= ~bit(string);
}

/// A knot with two ties left joins them into one chain, which may be long.
void Web::settle(Knot knot) {
    const Strings tied = m_tied[knot];
    const Strings butFirst = tied & (tied - 1);
    if (tied == 0 || (hasStub(knot) ? butFirst : butFirst & (butFirst - 1)) != 0)
        return;
    const int first = std::countr_zero(tied);
    const Knot one = farEnd(first, knot);
    remove(first);
    if (hasStub(knot))
        return addStub(one);
    const int second = std::countr_zero(butFirst);
    const Knot other = farEnd(second, knot);
    remove(second);
    const int length = m_all[first].length + m_all[second].length + 1;
    if (length >= 3) {
        addStub(one);
        return addStub(other);
    }
    m_all[first] = {{one, other}, static_cast<std::uint8_t>(length)};
    m_strings |= bit(first);
    m_tied[one] |= bit(first);
    m_tied[other] |= bit(first);
    m_tied[0] = 0;
}

void Web::addStub(Knot knot) {
    if (!hasStub(knot)) {
        m_stubs |= bit(knot);
        return;
    }
    for (Strings rest = std::exchange(m_tied[knot], 0); rest != 0; rest &= rest - 1)
        for (Knot& end : m_all[std::countr_zero(rest)].ends)
            end = end == knot ? 0 : end;
}

} // namespace puntigato::dots
