#include "engine/dots/search/nimstring.h"

#include <algorithm>
#include <tuple>

namespace puntigato::dots {

/// What the table stores for a region: either its exact nimber, or a set of nimbers that have been ruled out.
struct Nimstring::NimberFacts {
    static constexpr unsigned exactFlag = 1U << 17;
    static constexpr int excludedNimberBits = 17;

    unsigned bits = 0;

    static NimberFacts exactly(int nimber) { return {exactFlag | nimber}; }
    bool isExact() const { return (bits & exactFlag) != 0; }
    int nimber() const { return static_cast<int>(bits & ~exactFlag); }
    bool excludes(int value) const {
        return isExact() ? value != nimber() : value < excludedNimberBits && (bits >> value & 1) != 0;
    }
    void exclude(int value) { bits |= !isExact() && value < excludedNimberBits ? 1U << value : 0; }
};

std::optional<bool> Nimstring::moverLoses(const Graph& graph) {
    const auto nimGraphs = NimstringGraph::of(graph);
    if (!nimGraphs)
        return std::nullopt;
    if (nimGraphs->empty())
        return true;
    const auto largest = std::ranges::max_element(*nimGraphs, {}, [](const NimstringGraph& nimGraph) {
        return std::popcount(nimGraph.compact().joints());
    });
    int otherNimbers = 0;
    for (const NimstringGraph& nimGraph : *nimGraphs)
        otherNimbers ^= &nimGraph == &*largest ? 0 : nimberOf(nimGraph);
    return hasNimber(*largest, otherNimbers);
}

bool Nimstring::hasNimber(const NimstringGraph& nimGraph, int nimber) {
    return nimbersXorTo(nimGraph, nimGraph.compact().joints(), nimber ^ nimGraph.spareNimber());
}

std::optional<int> Nimstring::nimber(const Graph& graph) {
    const auto nimGraphs = NimstringGraph::of(graph);
    if (!nimGraphs)
        return std::nullopt;
    int sum = 0;
    for (const NimstringGraph& nimGraph : *nimGraphs)
        sum ^= nimberOf(nimGraph);
    return sum;
}

Nimstring::NimberFacts Nimstring::storedFacts(const NimstringGraph::Region& region) const {
    return region.joints == 0 ? NimberFacts::exactly(0) : NimberFacts{m_table.find(region.key).value_or(0)};
}

/// Returns the nimber of a graph that consists of a single region.
int Nimstring::nimberOf(const NimstringGraph& nimGraph) {
    return nimGraph.spareNimber() ^ nimberOf(nimGraph, nimGraph.regionOf(nimGraph.compact().joints()));
}

int Nimstring::nimberOf(const NimstringGraph& nimGraph, const NimstringGraph::Region& region) {
    if (const NimberFacts facts = storedFacts(region); facts.isExact())
        return facts.nimber();
    int nimber = 0;
    while (!hasNimber(nimGraph, region, nimber))
        ++nimber;
    return nimber;
}

/// Whether the nimbers of the regions of these joints XOR to `nimber`. Only the smaller regions need their
/// nimbers worked out. For the largest, it is enough to ask whether it has the one nimber that would complete
/// the sum, which a single good move can refute (Lemoine and Viennot).
bool Nimstring::nimbersXorTo(const NimstringGraph& nimGraph, JointSet joints, int nimber) {
    NimstringGraph::Region largest;
    while (joints != 0) {
        NimstringGraph::Region part =
            nimGraph.regionOf(nimGraph.compact().jointsConnectedTo(std::countr_zero(joints)));
        joints &= ~part.joints;
        if (part.size > largest.size)
            std::swap(part, largest);
        nimber ^= nimberOf(nimGraph, part);
    }
    return hasNimber(nimGraph, largest, nimber);
}

bool Nimstring::hasNimber(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber) {
    NimberFacts facts = storedFacts(region);
    if (facts.isExact() || facts.excludes(nimber))
        return !facts.excludes(nimber);
    const std::int64_t before = m_limits.nodes();
    m_limits.tick();
    const bool has = search(nimGraph, region, nimber, facts);
    if (has)
        facts = NimberFacts::exactly(nimber);
    else
        facts.exclude(nimber);
    if (const NimberFacts meanwhile = storedFacts(region); !meanwhile.isExact())
        m_table.store(region.key, facts.bits | (facts.isExact() ? 0 : meanwhile.bits),
                      m_limits.nodes() - before);
    return has;
}

/// Whether the region has this nimber. It does if no move leaves that nimber, and the region has no smaller
/// nimber. What is learned on the way is added to `facts`.
bool Nimstring::search(const NimstringGraph& nimGraph, const NimstringGraph::Region& region, int nimber,
                       NimberFacts& facts) {
    const std::size_t first = m_pendingMoves.size();
    nimGraph.compact().forEachMove(region.joints, [&](CompactJoint joint, CompactChain chain) {
        if (!chain.isLong())
            m_pendingMoves.push_back(pendingMoveFor(nimGraph, region, joint, chain));
    });

    std::size_t undecidedEnd = first;
    std::uint64_t reached = 0;
    bool allSettled = true;
    for (PendingMove option : std::span(m_pendingMoves).subspan(first)) {
        const NimberFacts largest = storedFacts(option.largest);
        if (option.areOthersKnown && largest.isExact()) {
            facts.exclude(option.otherNimbers ^ largest.nimber());
            reached |= std::uint64_t{1} << (option.otherNimbers ^ largest.nimber());
            continue;
        }
        allSettled = false;
        if (!option.areOthersKnown || !largest.excludes(nimber ^ option.otherNimbers)) {
            option.cost = option.largest.size - std::popcount(largest.bits);
            m_pendingMoves[undecidedEnd++] = option;
        }
    }
    if (allSettled)
        facts = NimberFacts::exactly(std::countr_one(reached));
    bool has = allSettled ? facts.nimber() == nimber : (reached >> nimber & 1) == 0;
    m_pendingMoves.resize(has ? undecidedEnd : first);
    std::ranges::sort(std::span(m_pendingMoves).subspan(first), {}, [](const PendingMove& option) {
        return std::tuple(option.cost, option.joint, option.chain.bits());
    });
    for (std::size_t index = first; has && index < undecidedEnd; ++index) {
        NimstringGraph after = nimGraph;
        after.cut(m_pendingMoves[index].joint, m_pendingMoves[index].chain);
        has = !nimbersXorTo(after, after.compact().joints() & region.joints,
                            nimber ^ after.spareNimber() ^ nimGraph.spareNimber());
    }
    m_pendingMoves.resize(first);
    for (int smaller = 0; has && smaller < nimber; ++smaller)
        has = facts.excludes(smaller) || !hasNimber(nimGraph, region, smaller);
    return has;
}

Nimstring::PendingMove Nimstring::pendingMoveFor(const NimstringGraph& nimGraph,
                                                 const NimstringGraph::Region& region, CompactJoint joint,
                                                 CompactChain chain) const {
    NimstringGraph after = nimGraph;
    const JointSet changed = after.cut(joint, chain);
    PendingMove option{joint, chain, {}, after.spareNimber() ^ nimGraph.spareNimber()};
    JointSet rest = after.compact().joints() & region.joints;
    // Most moves leave the region in one piece. To confirm that, it is enough to check that the joints that
    // changed are still connected.
    if (after.compact().areConnected(changed & rest)) {
        option.largest = after.regionAfterCut(region, nimGraph, changed);
        rest = 0;
    }
    while (rest != 0) {
        NimstringGraph::Region part =
            after.regionOf(after.compact().jointsConnectedTo(std::countr_zero(rest)));
        rest &= ~part.joints;
        if (part.size > option.largest.size)
            std::swap(part, option.largest);
        if (const NimberFacts facts = storedFacts(part); facts.isExact())
            option.otherNimbers ^= facts.nimber();
        else
            option.areOthersKnown = false;
    }
    m_table.prefetch(option.largest.key);
    return option;
}

} // namespace puntigato::dots
