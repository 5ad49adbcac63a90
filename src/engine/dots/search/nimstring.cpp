#include "engine/dots/search/nimstring.h"

#include <algorithm>
#include <tuple>

namespace puntigato::dots {

/// A region's nimber, or some that it cannot be.
struct Nimstring::Knowledge {
    static constexpr unsigned exactFlag = 1U << 17;
    static constexpr int mostExcluded = 17;

    unsigned bits = 0;

    static Knowledge exactly(int nimber) { return {exactFlag | nimber}; }
    bool isExact() const { return (bits & exactFlag) != 0; }
    int nimber() const { return static_cast<int>(bits & ~exactFlag); }
    bool excludes(int value) const {
        return isExact() ? value != nimber() : value < mostExcluded && (bits >> value & 1) != 0;
    }
    void exclude(int value) { bits |= !isExact() && value < mostExcluded ? 1U << value : 0; }
};

std::optional<bool> Nimstring::moverLoses(const Graph& graph) {
    const auto webs = Web::of(graph);
    if (!webs)
        return std::nullopt;
    if (webs->empty())
        return true;
    const auto largest =
        std::ranges::max_element(*webs, {}, [](const Web& web) { return std::popcount(web.ties().knots()); });
    int others = 0;
    for (const Web& web : *webs)
        others ^= &web == &*largest ? 0 : nimberOf(web);
    return hasNimber(*largest, others);
}

bool Nimstring::hasNimber(const Web& web, int nimber) {
    return sumIs(web, web.ties().knots(), nimber ^ web.spare());
}

std::optional<int> Nimstring::nimber(const Graph& graph) {
    const auto webs = Web::of(graph);
    if (!webs)
        return std::nullopt;
    int sum = 0;
    for (const Web& web : *webs)
        sum ^= nimberOf(web);
    return sum;
}

Nimstring::Knowledge Nimstring::known(const Web::Region& region) const {
    return region.knots == 0 ? Knowledge::exactly(0) : Knowledge{m_table.find(region.key).value_or(0)};
}

/// For a web of one region.
int Nimstring::nimberOf(const Web& web) {
    return web.spare() ^ nimberOf(web, web.regionOf(web.ties().knots()));
}

int Nimstring::nimberOf(const Web& web, const Web::Region& region) {
    if (const Knowledge knowledge = known(region); knowledge.isExact())
        return knowledge.nimber();
    int nimber = 0;
    while (!hasNimber(web, region, nimber))
        ++nimber;
    return nimber;
}

/// Only the small regions need their nimbers. Of the largest it is enough to ask "is it this one?",
/// which one good move refutes (Lemoine and Viennot).
bool Nimstring::sumIs(const Web& web, Knots knots, int nimber) {
    Web::Region largest;
    while (knots != 0) {
        Web::Region part = web.regionOf(web.ties().reach(std::countr_zero(knots)));
        knots &= ~part.knots;
        if (part.size > largest.size)
            std::swap(part, largest);
        nimber ^= nimberOf(web, part);
    }
    return hasNimber(web, largest, nimber);
}

bool Nimstring::hasNimber(const Web& web, const Web::Region& region, int nimber) {
    Knowledge knowledge = known(region);
    if (knowledge.isExact() || knowledge.excludes(nimber))
        return !knowledge.excludes(nimber);
    const std::int64_t before = m_meter.nodes();
    m_meter.tick();
    const bool has = search(web, region, nimber, knowledge);
    if (has)
        knowledge = Knowledge::exactly(nimber);
    else
        knowledge.exclude(nimber);
    if (const Knowledge meanwhile = known(region); !meanwhile.isExact())
        m_table.store(region.key, knowledge.bits | (knowledge.isExact() ? 0 : meanwhile.bits),
                      m_meter.nodes() - before);
    return has;
}

/// A region has a nimber when no move leaves that nimber, and it has no smaller one.
bool Nimstring::search(const Web& web, const Web::Region& region, int nimber, Knowledge& knowledge) {
    const std::size_t first = m_options.size();
    web.ties().forEachMove(region.knots, [&](Knot knot, Tie tie) {
        if (!tie.isLong())
            m_options.push_back(look(web, region, knot, tie));
    });

    std::size_t open = first;
    std::uint64_t reached = 0;
    bool allSettled = true;
    for (Option option : std::span(m_options).subspan(first)) {
        const Knowledge largest = known(option.largest);
        if (option.complete && largest.isExact()) {
            knowledge.exclude(option.others ^ largest.nimber());
            reached |= std::uint64_t{1} << (option.others ^ largest.nimber());
            continue;
        }
        allSettled = false;
        if (!option.complete || !largest.excludes(nimber ^ option.others)) {
            option.cost = option.largest.size - std::popcount(largest.bits);
            m_options[open++] = option;
        }
    }
    if (allSettled)
        knowledge = Knowledge::exactly(std::countr_one(reached));
    bool has = allSettled ? knowledge.nimber() == nimber : (reached >> nimber & 1) == 0;
    m_options.resize(has ? open : first);
    std::ranges::sort(std::span(m_options).subspan(first), {}, [](const Option& option) {
        return std::tuple(option.cost, option.knot, option.tie.bits());
    });
    for (std::size_t index = first; has && index < open; ++index) {
        Web after = web;
        after.cut(m_options[index].knot, m_options[index].tie);
        has = !sumIs(after, after.ties().knots() & region.knots, nimber ^ after.spare() ^ web.spare());
    }
    m_options.resize(first);
    for (int smaller = 0; has && smaller < nimber; ++smaller)
        has = knowledge.excludes(smaller) || !hasNimber(web, region, smaller);
    return has;
}

Nimstring::Option Nimstring::look(const Web& web, const Web::Region& region, Knot knot, Tie tie) const {
    Web after = web;
    after.cut(knot, tie);
    Option option{knot, tie, {}, after.spare() ^ web.spare()};
    for (Knots rest = after.ties().knots() & region.knots; rest != 0;) {
        Web::Region part = after.regionOf(after.ties().reach(std::countr_zero(rest)));
        rest &= ~part.knots;
        if (part.size > option.largest.size)
            std::swap(part, option.largest);
        if (const Knowledge knowledge = known(part); knowledge.isExact())
            option.others ^= knowledge.nimber();
        else
            option.complete = false;
    }
    m_table.prefetch(option.largest.key);
    return option;
}

} // namespace puntigato::dots
