#include "engine/dots/search/ceiling.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// A larger island takes longer to survey than it saves. This one's ceiling fits six bits.
constexpr int mostKnots = 6;
constexpr int mostChains = 3 * mostKnots + 1;
constexpr int mostInField = 7;

unsigned pack(const Ceiling& ceiling) {
    unsigned fact = ceiling.boxes << 3 | ceiling.nimber;
    for (int change = 3; change > 0; --change)
        fact = fact << 3 | std::min(ceiling.savings[change], mostInField);
    return fact;
}

Ceiling unpack(unsigned fact) {
    const auto field = [fact](int index) { return static_cast<int>(fact >> 3 * index) & mostInField; };
    return {field(3), static_cast<int>(fact >> 12), {0, field(0), field(1), field(2)}};
}

/// A short chain is one move, which costs the keeper its length.
Ceiling ceilingOf(const Skeleton::Alone& alone) {
    return {
        alone.nimber(), (alone.one ? 1 : 0) + (alone.two ? 1 : 0) + alone.handedBack, {0, alone.one ? 1 : 0}};
}

/// For an island with no long chain.
int boxesOn(const Ties& island) {
    int halves = 0;
    for (Knots rest = island.knots(); rest != 0; halves += 2)
        for (const Tie tie : island.at(pop(rest)))
            halves += tie.length() * (tie.far() == earth ? 2 : 1);
    return halves / 2;
}

} // namespace

Ceiling& Ceiling::operator+=(const Ceiling& other) {
    nimber ^= other.nimber;
    boxes += other.boxes;
    for (std::size_t change = 1; change < savings.size(); ++change)
        savings[change] = std::max(savings[change], other.savings[change]);
    return *this;
}

std::optional<Ceilings::Verdict> Ceilings::judge(const Skeleton& skeleton) {
    const auto sum = sumOf(skeleton);
    if (!sum)
        return std::nullopt;
    // The last long chain is free: see `survey` for why that holds wherever it is opened.
    return Verdict{sum->nimber != 0, (sum->nimber != 0 ? sum->answering(sum->nimber) : sum->boxes) -
                                         (skeleton.hasLongChain() ? 2 : 0)};
}

std::optional<Ceiling> Ceilings::sumOf(const Skeleton& skeleton) {
    struct Island {
        Knots knots;
        Key key;
    };
    const Ties& ties = skeleton.ties();
    std::array<Island, earth> islands; // Set only up to `count`.
    std::size_t count = 0;
    for (Knots rest = ties.knots(); rest != 0; rest &= ~islands[count++].knots) {
        const Knots knots = ties.reach(std::countr_zero(rest));
        if (std::popcount(knots) > mostKnots)
            return std::nullopt;
        islands[count] = {knots, 0};
        for (Knots each = knots; each != 0;)
            islands[count].key += ties.keyAt(pop(each));
        m_table.prefetch(islands[count].key);
    }

    Ceiling sum = ceilingOf(skeleton.alone());
    sum.boxes += skeleton.paid();
    for (const auto& [knots, key] : std::span(islands).first(count)) {
        if (const auto fact = m_table.find(key)) {
            sum += unpack(*fact);
            continue;
        }
        const std::int64_t before = m_meter.nodes();
        const Ceiling found = survey(skeleton.island(knots));
        if (found.nimber <= mostInField)
            m_table.store(key, pack(found), m_meter.nodes() - before);
        sum += found;
    }
    return sum;
}

// Two rules make the last long chain free. If the keeper takes it whole, it is charged all the same. If
// not, they could still choose their side of the short chains that remain, which costs at most half of
// those boxes and one more: so an island with no long chain is charged more than half.
Ceiling Ceilings::survey(const Skeleton& island) {
    m_meter.tick();
    struct Option {
        Ceiling rest;
        bool opensLast;
    };
    constexpr int unreachable = 1000;
    std::array<Option, mostChains> options;
    std::size_t count = 0;
    std::array<int, 32> cheapest{}; // For the keeper, by the nimber that the move leaves.
    cheapest.fill(unreachable);
    island.forEachMove([&](Knot knot, Tie tie) {
        Skeleton after = island;
        after.open(knot, tie);
        const Ceiling rest = sumOf(after).value();
        options[count++] = {rest, tie.isLong() && !after.hasLongChain()};
        if (!tie.isLong())
            cheapest[rest.nimber] = std::min(cheapest[rest.nimber], tie.length() + rest.boxes);
    });

    Ceiling ceiling{0, island.hasLongChain() ? 0 : boxesOn(island.ties()) / 2 + 1};
    for (; cheapest[ceiling.nimber] != unreachable; ++ceiling.nimber)
        ceiling.boxes = std::max(ceiling.boxes, cheapest[ceiling.nimber] - 1);
    for (const auto& [rest, opensLast] : std::span(options).first(count)) {
        const int change = rest.nimber ^ ceiling.nimber; // None only after a long chain, which is declined.
        ceiling.boxes = std::max(ceiling.boxes,
                                 change == 0 ? rest.boxes + 2 : rest.answering(change) + (opensLast ? 2 : 0));
    }
    for (int change = 1; change < std::ssize(ceiling.savings); ++change)
        ceiling.savings[change] = std::max(0, ceiling.boxes + 1 - cheapest[ceiling.nimber ^ change]);
    return ceiling;
}

} // namespace puntigato::dots
