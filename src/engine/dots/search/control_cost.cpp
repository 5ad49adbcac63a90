#include "engine/dots/search/control_cost.h"

#include "engine/dots/weights.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// The transposition table's key for a graph with this player to move. The keys for the controller and the
/// opponent differ only in the top bit, so that they share a bucket.
Key keyFor(Key key, ControlRole mover) {
    return mover == ControlRole::Controller ? key : key ^ Key { 1 } << 63;
}

/// Whether the game is so near its end that perhaps no long chain will ever form. If none does, nobody has to
/// open one, so it may not matter who has control.
bool mayEndWithoutLongChain(const ControlGraph& graph) {
    return !graph.hasLongChain() && graph.turns() <= 4;
}

/// The sort key of a move; the lowest is tried first. The controller prefers to give few boxes and to cut the
/// board apart. The opponent prefers to use up short chains, which leaves more of the turns for long chains.
int sortKeyOfMove(CompactChain chain, const ControlGraph& after, ControlRole mover) {
    using namespace weights::control_order;
    if (mover == ControlRole::Opponent)
        return weightPerShortChainOpponentLeaves * after.shortChains() + after.longChains() +
               after.jointCount() + (chain.isLong() ? opponentLongChainWeight : 0);
    const int maxCostOfControl =
        after.fixedCost() + 2 * after.turns() + (after.standalone().handedBack == 4 ? 2 : 0);
    return weightPerBoxControllerGives * chain.length() +
           weightPerPossibleCostOrJoint * (maxCostOfControl + after.jointCount()) + after.longChains() +
           (chain.far() == compactOutside ? 0 : controllerChainBetweenJointsWeight);
}

} // namespace

ControlCost::ControlCost(TranspositionTables& tables, SearchLimits& limits, bool isParallel)
    : m_tables(tables),
      m_limits(limits),
      m_nimstring(tables.nimbers, limits),
      m_islandBounds(tables.islandBounds, limits),
      m_isParallel(isParallel) {}

ControlRole ControlCost::moversRole(const ControlGraph& graph) {
    return m_nimstring.hasNimber(NimstringGraph(graph.compact()), graph.standalone().nimber())
               ? ControlRole::Opponent
               : ControlRole::Controller;
}

int ControlCost::testAtLeast(const ControlGraph& graph, ControlRole mover, int target) {
    return testAtLeast(graph, mover, target, true);
}

Bounds ControlCost::storedBoundsAfter(const ControlGraph& after, ControlRole mover, Gift gift) const {
    return storedBoundsAfter(after.key(), after.fixedCost(), mover, gift);
}

Bounds ControlCost::storedBounds(Key key, ControlRole mover, int fixedCost) const {
    const unsigned packed = m_tables.controlCosts.find(keyFor(key, mover)).value_or(infiniteCost);
    return {fixedCost + static_cast<int>(packed >> 9), fixedCost + static_cast<int>(packed & 511)};
}

/// Like the public `testAtLeast`. `areRolesKnown` is true if the player who is treated as the controller is
/// known to have control, which saves checking that.
int ControlCost::testAtLeast(const ControlGraph& graph, ControlRole mover, int target, bool areRolesKnown) {
    const int fixedCost = graph.fixedCost();
    if (graph.turns() == 0)
        return fixedCost;
    Bounds bounds = storedBounds(graph.key(), mover, fixedCost);
    bounds.lower = std::max(bounds.lower, fixedCost + 2 * (graph.turns() - graph.shortChains() - 1));
    if (bounds.canDecide(target))
        return bounds.decidingBound(target);

    const std::int64_t before = m_limits.nodes();
    int bound = fixedCost + infiniteCost;
    if (mayEndWithoutLongChain(graph)) {
        bound = search(graph, mover, target);
    } else if (const auto islands = m_islandBounds.boundCostOfControl(graph);
               islands ? islands->moverHasControl == (mover == ControlRole::Controller)
                       : areRolesKnown || bounds.upper < bound || moversRole(graph) == mover) {
        bounds.upper = std::min(bounds.upper, islands ? std::max(bounds.lower, islands->maxCost) : bound - 1);
        bound = bounds.upper < target ? bounds.upper : search(graph, mover, target);
    }
    bound = std::min(bound, fixedCost + infiniteCost);
    (bound >= target ? bounds.lower : bounds.upper) = bound;
    m_tables.controlCosts.store(keyFor(graph.key(), mover),
                                (bounds.lower - fixedCost) << 9 | (bounds.upper - fixedCost),
                                m_limits.nodes() - before);
    return bound;
}

void ControlCost::listChildren(const ControlGraph& graph, ControlRole mover) {
    graph.forEachMove([&](CompactJoint joint, CompactChain chain) {
        if (chain.isLong() && mover == ControlRole::Controller)
            return;
        ControlGraph after = graph;
        after.open(joint, chain);
        m_tables.controlCosts.prefetch(after.key());
        const int handBackCount = joint == compactOutside ? graph.standalone().handedBack : 2;
        m_children.push_back(
            {joint,
             chain,
             after.key(),
             after.fixedCost(),
             {chain.length(), chain.isLong() ? handBackCount : 0},
             sortKeyOfMove(chain, after, mover) << 16 | joint << 8 | static_cast<int>(chain.bits())});
    });
}

Bounds ControlCost::storedBoundsAfter(Key key, int fixedCost, ControlRole mover, Gift gift) const {
    if (mover == ControlRole::Controller)
        return storedBounds(key, ControlRole::Opponent, fixedCost + gift.boxes);
    const Bounds taken = storedBounds(key, ControlRole::Controller, fixedCost);
    if (gift.handBackCount == 0)
        return taken;
    const Bounds declined = storedBounds(key, ControlRole::Opponent, fixedCost + gift.handBackCount);
    return {std::min(taken.lower, declined.lower), std::min(taken.upper, declined.upper)};
}

/// Tests the cost of control after one move, including the boxes that the move itself costs.
int ControlCost::testAtLeast(const ControlGraph& graph, const Child& child, ControlRole mover, int target) {
    ControlGraph after = graph;
    after.open(child.joint, child.chain);
    const auto [boxes, handBackCount] = child.gift;
    if (mover == ControlRole::Controller)
        return boxes + testAtLeast(after, ControlRole::Opponent, target - boxes, false);
    if (handBackCount == 0)
        return testAtLeast(after, ControlRole::Controller, target, !mayEndWithoutLongChain(graph));
    const int declined =
        handBackCount + testAtLeast(after, ControlRole::Opponent, target - handBackCount, false);
    return declined < target ? declined
                             : std::min(declined, testAtLeast(after, ControlRole::Controller, target, false));
}

int ControlCost::search(const ControlGraph& graph, ControlRole mover, int target) {
    m_limits.tick();
    const bool wantsLow = mover == ControlRole::Controller;
    int best = wantsLow ? graph.fixedCost() + infiniteCost : 0;
    const auto note = [&](int bound) { best = wantsLow ? std::min(best, bound) : std::max(best, bound); };
    const auto isSettled = [&] { return (best < target) == wantsLow; };

    const std::size_t first = m_children.size();
    listChildren(graph, mover);
    std::size_t open = first;
    for (std::size_t index = first; index < m_children.size() && !isSettled(); ++index) {
        const Child& child = m_children[index];
        if (const Bounds bounds = storedBoundsAfter(child.key, child.fixedCost, mover, child.gift);
            bounds.canDecide(target))
            note(bounds.decidingBound(target));
        else
            m_children[open++] = m_children[index];
    }
    m_children.resize(isSettled() ? first : open);
    std::ranges::sort(std::span(m_children).subspan(first), {}, &Child::order);
    const bool shared = m_isParallel && graph.turns() >= weights::minTurnsToShareAmongThreads;
    searchChildren(m_children, first, shared ? &m_tables.abdada : nullptr, [&](const Child& child) {
        note(testAtLeast(graph, child, mover, target));
        return isSettled();
    });
    m_children.resize(first);
    return best;
}

} // namespace puntigato::dots
