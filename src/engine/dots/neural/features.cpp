#include "engine/dots/neural/features.h"

namespace puntigato::dots {
namespace {

constexpr int maxChainsInCycle = 4;

/// A categorical property of an entity, such as a chain's shape. `number` is its value, from 0 to `count` -
/// 1. A larger number counts as `count` - 1.
struct Category {
    int number;
    int count;
};

Category parityOf(int number) {
    return {number & 1, 2};
}

/// Adds one entity to `entities`, with one trait for each inner list of `traits`.
///
/// An inner list combines several categories, such as a length and a shape. Each combination of their values
/// is a different trait. `entities.traitCount` must equal the total number of combinations of all the lists.
void addEntity(EntityFeatures& entities, std::initializer_list<std::initializer_list<Category>> traits) {
    int first = 0;
    for (const auto& categories : traits) {
        int trait = 0;
        int combinations = 1;
        for (const auto [number, count] : categories) {
            trait = trait * count + std::min(number, count - 1);
            combinations *= count;
        }
        entities.traits.push_back(
            {static_cast<std::uint16_t>(first + trait), static_cast<std::uint16_t>(entities.count)});
        first += combinations;
    }
    ++entities.count;
}

/// Fills in the features of a graph when it is constructed.
class FeatureBuilder {
public:
    FeatureBuilder(const Graph& graph, Features& features)
        : m_graph(graph), m_features(features), m_chainIndices(graph.chainIdLimit()) {
        for (const ChainId id : graph.chains())
            addChain(id);
        for (Joint joint = jointAt(0); joint < jointAt(graph.lattice().boxCount()); ++joint) {
            if (!graph.chainsAt(joint).empty()) {
                addJoint(joint);
                addCycles(joint, joint, 0, 0);
            }
        }
        addBoard();
    }

private:
    /// Makes the chains members of the group that will be added next.
    void addMembers(GroupFeatures& groups, std::span<const ChainId> chains) const {
        for (const ChainId id : chains)
            groups.members.push_back({m_chainIndices[id], static_cast<std::uint16_t>(groups.count)});
    }

    void addChain(ChainId id) {
        enum Shape { BetweenJoints, ToOutside, Alone, Returning, Loop, Shapes };
        const Chain& chain = m_graph.chain(id);
        const auto [low, high] = std::minmax(chain.ends[0], chain.ends[1]);
        Shape shape = low == high ? Returning : BetweenJoints;
        if (chain.standsAlone())
            shape = chain.isLoop() ? Loop : Alone;
        else if (low == outsideJoint)
            shape = ToOutside;
        const auto isFull = [&](Joint end) { return m_graph.chainsAt(end).size() == 4 ? 1 : 0; };
        m_chainIndices[id] = static_cast<std::uint16_t>(m_features.chains.count);
        addEntity(m_features.chains, {{{shape, Shapes}, {chain.length, 5}},
                                      {{chain.length, 16}},
                                      {{isFull(low) + isFull(high), 3}, {chain.length, 3}}});
    }

    void addJoint(Joint joint) {
        const auto chains = m_graph.chainsAt(joint);
        int toOutside = 0;
        int longOnes = 0;
        for (const ChainId id : chains) {
            toOutside += m_graph.chain(id).farEnd(joint) == outsideJoint ? 1 : 0;
            longOnes += m_graph.chain(id).isLong() ? 1 : 0;
        }
        const Category sides{static_cast<int>(chains.size()) - 3, 2};
        addMembers(m_features.joints, chains);
        addEntity(m_features.joints, {{sides, {toOutside, 4}}, {sides, {longOnes, 4}}});
    }

    /// Extends a path of `steps` chains and `boxes` boxes that leads from `start` to `joint`, and adds the
    /// cycles that it finds. Each cycle is found only once: from its lowest joint, and leaving by the lower
    /// of its two chains there.
    void addCycles(Joint start, Joint joint, int steps, int boxes) {
        for (const ChainId id : m_graph.chainsAt(joint)) {
            const Joint next = m_graph.chain(id).farEnd(joint);
            const int total = boxes + m_graph.chain(id).length + 1;
            if (next < start || next == joint)
                continue;
            m_path[steps] = id;
            m_reached[steps] = next;
            if (next == start && m_path[0] < id) {
                addMembers(m_features.cycles, std::span(m_path).first(steps + 1));
                addEntity(m_features.cycles, {{{steps - 1, maxChainsInCycle - 1}, {total / 2 - 2, 4}}});
            } else if (next != start && steps + 1 < maxChainsInCycle &&
                       std::ranges::count(std::span(m_reached).first(steps), next) == 0) {
                addCycles(start, next, steps + 1, total);
            }
        }
    }

    // Adds the entity for the whole board. Who has control depends on whether certain counts are odd or even.
    // The network only adds rows and could not work that out, so it is given each parity as a trait.
    void addBoard() {
        // Counts the standalone chains: loops, then chains of one, two and more boxes.
        std::array<int, 4> standaloneCounts{};
        int longAtJoints = 0;
        for (const ChainId id : m_graph.chains()) {
            if (const Chain& chain = m_graph.chain(id); chain.standsAlone())
                ++standaloneCounts[chain.isLoop() ? 0 : std::min<int>(chain.length, 3)];
            else if (chain.isLong())
                ++longAtJoints;
        }
        const int turns = m_graph.turns();
        const Category shortTurnParity = parityOf(turns - standaloneCounts[0] - standaloneCounts[3]);
        addMembers(m_features.board, m_graph.chains());
        addEntity(m_features.board,
                  {{shortTurnParity, parityOf(longAtJoints), parityOf(m_graph.boxes())},
                   {shortTurnParity, parityOf(standaloneCounts[0]), parityOf(standaloneCounts[3])},
                   {shortTurnParity, parityOf(standaloneCounts[1]), parityOf(standaloneCounts[2])},
                   {shortTurnParity, {turns / 3, 14}},
                   {{m_graph.boxes() / 3, 22}}});
    }

    const Graph& m_graph;
    Features& m_features;
    std::vector<std::uint16_t> m_chainIndices; ///< For each chain id, the chain's index in `Graph::chains`.
    std::array<ChainId, maxChainsInCycle> m_path{};
    std::array<Joint, maxChainsInCycle> m_reached{};
};

/// Makes every trait depend on one more category, which has `count` possible values. Each trait is replaced
/// by `count` versions, and each entity gets version number `categoryOf(entity)` of its traits.
void splitByCategory(EntityFeatures& entities, int count, auto categoryOf) {
    for (RowLink& link : entities.traits)
        link.from = static_cast<std::uint16_t>(link.from + categoryOf(link.to) * entities.traitCount);
    entities.traitCount *= count;
}

// Gives every trait a separate version for each state of control. This is needed because a chain that is a
// gain for the player with control is a loss for the other player.
void addControl(Features& features, const Graph& graph, const ControlFacts& facts) {
    enum Control { Unknown, Opponents, Movers, Controls, KeptByMove = Controls, LostByMove, ControlsOfMove };
    Control control = Unknown;
    if (facts.moverHasControl)
        control = *facts.moverHasControl ? Movers : Opponents;
    for (GroupFeatures* const groups : {&features.joints, &features.cycles, &features.board})
        splitByCategory(*groups, Controls, [&](int /*entity*/) { return control; });
    splitByCategory(features.chains, ControlsOfMove, [&](int place) {
        const auto isKept = facts.isControlKeptBy(graph.chains()[place]);
        if (control != Movers || !isKept)
            return control;
        return *isKept ? KeptByMove : LostByMove;
    });
}

} // namespace

Features::Features(const Graph& graph, NetworkKind kind, const ControlFacts& facts) {
    const std::size_t linkCapacity = 3 * graph.chains().size();
    for (auto* links : {&chains.traits, &joints.traits, &joints.members, &cycles.members})
        links->reserve(linkCapacity);
    const FeatureBuilder builder(graph, *this);
    if (kind == NetworkKind::LargeBoards)
        addControl(*this, graph, facts);
}

} // namespace puntigato::dots
