#include "engine/dots/search/nimstring.h"

#include <algorithm>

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

/// What a move leaves: its largest region, and what the table knows of the others.
struct Nimstring::Option {
    int string;
    Web::Region largest;
    int others;    ///< The XOR of their nimbers,
    bool complete; ///< if all are known.
    int cost;      ///< A guess at how hard it is to settle.
};

std::optional<bool> Nimstring::moverLoses(const Graph& graph) {
    auto webs = Web::of(graph);
    if (!webs)
        return std::nullopt;
    if (webs->empty())
        return true;
    // Only the small regions need their nimbers. Of the largest it is enough to ask "is it this one?",
    // which one good move refutes (Lemoine and Viennot).
    std::ranges::stable_sort(*webs, {}, [](const Web& web) { return std::popcount(web.strings()); });
    int others = 0;
    for (const Web& web : std::span(*webs).first(webs->size() - 1))
        others ^= nimberOf(web, web.regionAmong(web.strings()));
    return hasNimber(webs->back(), webs->back().regionAmong(webs->back().strings()), others);
}

std::optional<int> Nimstring::nimber(const Graph& graph) {
    const auto webs = Web::of(graph);
    if (!webs)
        return std::nullopt;
    int sum = 0;
    for (const Web& web : *webs)
        sum ^= nimberOf(web, web.regionAmong(web.strings()));
    return sum;
}

Nimstring::Knowledge Nimstring::known(Web::Region region) const {
    if ((region.strings & (region.strings - 1)) == 0)
        return Knowledge::exactly(region.strings == 0 ? 0 : 1);
    return {m_table.find(region.key).value_or(0)};
}

int Nimstring::nimberOf(const Web& web, Web::Region region) {
    if (const Knowledge knowledge = known(region); knowledge.isExact())
        return knowledge.nimber();
    int nimber = 0;
    while (!hasNimber(web, region, nimber))
        ++nimber;
    return nimber;
}

bool Nimstring::hasNimber(const Web& web, Web::Region region, int nimber) {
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
bool Nimstring::search(const Web& web, Web::Region region, int nimber, Knowledge& knowledge) {
    std::array<Option, Web::mostStrings> options;
    int count = 0;
    for (Web::Strings rest = region.strings; rest != 0; rest &= rest - 1)
        if (const int string = std::countr_zero(rest); !web.hasEarlierTwin(string))
            options[count++] = look(web, region, string);

    int open = 0;
    std::uint64_t reached = 0;
    int settled = 0;
    for (Option option : std::span(options).first(count)) {
        const Knowledge largest = known(option.largest);
        if (option.complete && largest.isExact()) {
            knowledge.exclude(option.others ^ largest.nimber());
            reached |= std::uint64_t{1} << (option.others ^ largest.nimber());
            ++settled;
        } else if (!option.complete || !largest.excludes(nimber ^ option.others)) {
            option.cost = 2 * option.largest.size() - std::popcount(largest.bits);
            options[open++] = option;
        }
    }
    if (settled == count)
        knowledge = Knowledge::exactly(std::countr_one(reached));
    if (settled == count || (reached >> nimber & 1) != 0)
        return settled == count && knowledge.nimber() == nimber;

    std::sort(options.begin(), options.begin() + open, [](const Option& a, const Option& b) {
        return a.cost != b.cost ? a.cost < b.cost : a.string < b.string;
    });

    for (const Option& option : std::span(options).first(open))
        if (leavesNimber(web, region, option.string, nimber))
            return false;
    for (int smaller = 0; smaller < nimber; ++smaller)
        if (!knowledge.excludes(smaller) && hasNimber(web, region, smaller))
            return false;
    return true;
}

Nimstring::Option Nimstring::look(const Web& web, Web::Region region, int string) const {
    Web after = web;
    after.cut(string);
    Option option{string, {}, 0, true, 0};
    for (Web::Strings rest = after.strings() & region.strings; rest != 0;) {
        Web::Region part = after.regionAmong(rest);
        rest &= ~part.strings;
        if (option.largest.strings == 0 || part.size() > option.largest.size())
            std::swap(part, option.largest);
        if (const Knowledge knowledge = known(part); knowledge.isExact())
            option.others ^= knowledge.nimber();
        else
            option.complete = false;
    }

    m_table.prefetch(option.largest.key);
    return option;
}

bool Nimstring::leavesNimber(Web web, Web::Region region, int string, int nimber) {
    web.cut(string);
    Web::Region largest{};
    for (Web::Strings rest = web.strings() & region.strings; rest != 0;) {
        Web::Region part = web.regionAmong(rest);
        rest &= ~part.strings;
        if (part.size() > largest.size())
            std::swap(part, largest);
        nimber ^= nimberOf(web, part);
    }
    return hasNimber(web, largest, nimber);
}

} // namespace puntigato::dots
