#include "engine/dots/search/island_bounds.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// Bounds are computed only for islands of at most this many joints. A larger island costs more time than it
/// saves. With this limit, `IslandBound::boxes` fits in the six bits that `pack` gives it.
constexpr int maxJoints = 6;
constexpr int maxChains = 3 * maxJoints + 1;
/// The largest nimber or saving that `pack` can store, since it gives three bits to each.
constexpr int maxPackedField = 7;

unsigned pack(const IslandBound& bound) {
    unsigned packed = bound.boxes << 3 | bound.nimber;
    for (int change = 3; change > 0; --change)
        packed = packed << 3 | std::min(bound.savings[change], maxPackedField);
    return packed;
}

IslandBound unpack(unsigned packed) {
    const auto field = [packed](int index) { return static_cast<int>(packed >> 3 * index) & maxPackedField; };
    return {field(3), static_cast<int>(packed >> 12), {0, field(0), field(1), field(2)}};
}

/// Returns the bound for the chains that touch no joint. Opening a short one costs the controller as many
/// boxes as it has.
IslandBound boundOf(const ControlGraph::StandaloneChains& standalone) {
    return {standalone.nimber(),
            (standalone.hasOneBoxChain ? 1 : 0) + (standalone.hasTwoBoxChain ? 1 : 0) + standalone.handedBack,
            {0, standalone.hasOneBoxChain ? 1 : 0}};
}

/// The number of boxes on the island, which must have no long chain.
int boxesOn(const CompactGraph& island) {
    int halves = 0;
    for (JointSet rest = island.joints(); rest != 0; halves += 2)
        for (const CompactChain chain : island.at(popLowest(rest)))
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

std::optional<IslandBoundFinder::ControlBound>
IslandBoundFinder::boundCostOfControl(const ControlGraph& graph) {
    const auto sum = sumOf(graph);
    if (!sum)
        return std::nullopt;
    // Subtract two boxes if there is a long chain, since the controller takes the last one whole and hands
    // nothing back. The comment on `computeBound` says why this is valid whichever island has that chain.
    return ControlBound{sum->nimber != 0,
                        (sum->nimber != 0 ? sum->costOfAnswering(sum->nimber) : sum->boxes) -
                            (graph.hasLongChain() ? 2 : 0)};
}

std::optional<IslandBound> IslandBoundFinder::sumOf(const ControlGraph& graph) {
    struct Island {
        JointSet joints;
        Key key;
    };
    const CompactGraph& compact = graph.compact();
    // Only the first `count` elements are initialised.
    std::array<Island, compactOutside> islands;
    std::size_t count = 0;
    for (JointSet rest = compact.joints(); rest != 0; rest &= ~islands[count++].joints) {
        const JointSet joints = compact.jointsConnectedTo(std::countr_zero(rest));
        if (std::popcount(joints) > maxJoints)
            return std::nullopt;
        islands[count] = {joints, 0};
        for (JointSet each = joints; each != 0;)
            islands[count].key += compact.keyAt(popLowest(each));
        m_table.prefetch(islands[count].key);
    }

    IslandBound sum = boundOf(graph.standalone());
    sum.boxes += graph.fixedCost();
    for (const auto& [joints, key] : std::span(islands).first(count)) {
        if (const auto packed = m_table.find(key)) {
            sum += unpack(*packed);
            continue;
        }
        const std::int64_t before = m_limits.nodes();
        const IslandBound found = computeBound(graph.island(joints));
        if (found.nimber <= maxPackedField)
            m_table.store(key, pack(found), m_limits.nodes() - before);
        sum += found;
    }
    return sum;
}

// `boundCostOfControl` subtracts the cost of the last long chain from the sum of the islands. Two rules here
// make that valid. First, an island is charged for that chain even if the controller takes it whole. Second,
// an island with no long chain is charged more than half of its boxes. That covers a controller who does not
// take the last long chain whole: it could still choose which side to play in the remaining short chains,
// which costs at most half of their boxes plus one.
IslandBound IslandBoundFinder::computeBound(const ControlGraph& island) {
    m_limits.tick();
    struct Option {
        IslandBound rest;
        bool opensLast;
    };
    constexpr int unreachable = 1000;
    std::array<Option, maxChains> options;
    std::size_t count = 0;
    // The cost of the controller's cheapest move, indexed by the nimber that the move leaves.
    std::array<int, 32> cheapest{};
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
        // A move that leaves the nimber unchanged has opened a long chain, in which the controller hands back
        // two boxes.
        const int change = rest.nimber ^ bound.nimber;
        bound.boxes = std::max(bound.boxes, change == 0 ? rest.boxes + 2
                                                        : rest.costOfAnswering(change) + (opensLast ? 2 : 0));
    }
    for (int change = 1; change < std::ssize(bound.savings); ++change)
        bound.savings[change] = std::max(0, bound.boxes + 1 - cheapest[bound.nimber ^ change]);
    return bound;
}

} // namespace puntigato::dots
