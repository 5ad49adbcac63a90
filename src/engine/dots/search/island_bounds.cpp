#include "engine/dots/search/island_bounds.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// A larger island takes longer to survey than it saves. This one's bound fits six bits.
constexpr int mostJoints = 6;
constexpr int mostChains = 3 * mostJoints + 1;
constexpr int mostInField = 7;

unsigned pack(const IslandBound& bound) {
    unsigned fact = bound.boxes << 3 | bound.nimber;
    for (int change = 3; change > 0; --change)
        fact = fact << 3 | std::min(bound.savings[change], mostInField);
    return fact;
}

IslandBound unpack(unsigned fact) {
    const auto field = [fact](int index) { return static_cast<int>(fact >> 3 * index) & mostInField; };
    return {field(3), static_cast<int>(fact >> 12), {0, field(0), field(1), field(2)}};
}

/// A short chain is one move, which costs the controller its length.
IslandBound ceilingOf(const ControlGraph::Alone& alone) {
    return {
        alone.nimber(), (alone.one ? 1 : 0) + (alone.two ? 1 : 0) + alone.handedBack, {0, alone.one ? 1 : 0}};
}

/// For an island with no long chain.
int boxesOn(const CompactGraph& island) {
    int halves = 0;
    for (JointSet rest = island.joints(); rest != 0; halves += 2)
        for (const CompactChain chain : island.at(pop(rest)))
            halves += chain.length() * (chain.far() == compactOutside ? 2 : 1);
    return halves / 2;
}

} // namespace

IslandBound& IslandBound::operator+=(const IslandBound& other) {
    nimber ^= other.nimber;
    boxes += other.boxes;
    for (std::size_t change = 1; change < savings.size(); ++change)
        savings[change] = std::max(savings[change], other.savings[change]);
    return *this;
}

std::optional<IslandBounds::Result> IslandBounds::judge(const ControlGraph& graph) {
    const auto sum = sumOf(graph);
    if (!sum)
        return std::nullopt;
    // The last long chain is free: see `survey` for why that holds wherever it is opened.
    return Result{sum->nimber != 0, (sum->nimber != 0 ? sum->answering(sum->nimber) : sum->boxes) -
                                        (graph.hasLongChain() ? 2 : 0)};
}

std::optional<IslandBound> IslandBounds::sumOf(const ControlGraph& graph) {
    struct Island {
        JointSet joints;
        Key key;
    };
    const CompactGraph& compact = graph.compact();
    std::array<Island, compactOutside> islands; // Set only up to `count`.
    std::size_t count = 0;
    for (JointSet rest = compact.joints(); rest != 0; rest &= ~islands[count++].joints) {
        const JointSet joints = compact.reach(std::countr_zero(rest));
        if (std::popcount(joints) > mostJoints)
            return std::nullopt;
        islands[count] = {joints, 0};
        for (JointSet each = joints; each != 0;)
            islands[count].key += compact.keyAt(pop(each));
        m_table.prefetch(islands[count].key);
    }

    IslandBound sum = ceilingOf(graph.alone());
    sum.boxes += graph.paid();
    for (const auto& [joints, key] : std::span(islands).first(count)) {
        if (const auto fact = m_table.find(key)) {
            sum += unpack(*fact);
            continue;
        }
        const std::int64_t before = m_limits.nodes();
        const IslandBound found = survey(graph.island(joints));
        if (found.nimber <= mostInField)
            m_table.store(key, pack(found), m_limits.nodes() - before);
        sum += found;
    }
    return sum;
}

// Two rules make the last long chain free. If the controller takes it whole, it is charged all the same. If
// not, they could still choose their side of the short chains that remain, which costs at most half of
// those boxes and one more: so an island with no long chain is charged more than half.
IslandBound IslandBounds::survey(const ControlGraph& island) {
    m_limits.tick();
    struct Option {
        IslandBound rest;
        bool opensLast;
    };
    constexpr int unreachable = 1000;
    std::array<Option, mostChains> options;
    std::size_t count = 0;
    std::array<int, 32> cheapest{}; // For the controller, by the nimber that the move leaves.
    cheapest.fill(unreachable);
    island.forEachMove([&](CompactJoint joint, CompactChain chain) {
        ControlGraph after = island;
        after.open(joint, chain);
        const IslandBound rest = sumOf(after).value();
        options[count++] = {rest, chain.isLong() && !after.hasLongChain()};
        if (!chain.isLong())
            cheapest[rest.nimber] = std::min(cheapest[rest.nimber], chain.length() + rest.boxes);
    });

    IslandBound bound{0, island.hasLongChain() ? 0 : boxesOn(island.compact()) / 2 + 1};
    for (; cheapest[bound.nimber] != unreachable; ++bound.nimber)
        bound.boxes = std::max(bound.boxes, cheapest[bound.nimber] - 1);
    for (const auto& [rest, opensLast] : std::span(options).first(count)) {
        const int change = rest.nimber ^ bound.nimber; // None only after a long chain, which is declined.
        bound.boxes = std::max(bound.boxes,
                               change == 0 ? rest.boxes + 2 : rest.answering(change) + (opensLast ? 2 : 0));
    }
    for (int change = 1; change < std::ssize(bound.savings); ++change)
        bound.savings[change] = std::max(0, bound.boxes + 1 - cheapest[bound.nimber ^ change]);
    return bound;
}

} // namespace puntigato::dots
