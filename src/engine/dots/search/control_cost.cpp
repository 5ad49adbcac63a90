#include "engine/dots/search/control_cost.h"

#include "engine/dots/weights.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// The table key for a graph with this role to move. The two roles differ only in the top bit, so they share
/// a bucket.
Key keyFor(Key key, Role mover) {
    return mover == Role::Controller ? key : key ^ Key { 1 } << 63;
}

/// Whether the game is so near its end that perhaps no long chain will ever form. The controller may then
/// manage without really having control.
bool needsNoControl(const ControlGraph& graph) {
    return !graph.hasLongChain() && graph.turns() <= 4;
}

/// The sort key of a move; the lowest is tried first. The controller prefers to give few boxes and to cut the
/// board apart. The opponent prefers to use up short chains, which leaves more of the turns for long chains.
int orderOf(CompactChain chain, const ControlGraph& after, Role mover) {
    using namespace weights::control_order;
    if (mover == Role::Opponent)
        return opponentsShortChain * after.shortChains() + after.longChains() + after.jointCount() +
               (chain.isLong() ? opponentOpensLong : 0);
    const int mostOwed = after.paid() + 2 * after.turns() + (after.alone().handedBack == 4 ? 2 : 0);
    return controllersBoxGiven * chain.length() + controllersDebtOrJoint * (mostOwed + after.jointCount()) +
           after.longChains() + (chain.far() == compactOutside ? 0 : controllerCutsApart);
}

} // namespace

ControlCost::ControlCost(TranspositionTables& tables, SearchLimits& limits, bool isParallel)
    : m_tables(tables),
      m_limits(limits),
      m_nimstring(tables.nimbers, limits),
      m_islandBounds(tables.islandBounds, limits),
      m_isParallel(isParallel) {}

Role ControlCost::moverOf(const ControlGraph& graph) {
    return m_nimstring.hasNimber(NimstringGraph(graph.compact()), graph.alone().nimber()) ? Role::Opponent
                                                                                          : Role::Controller;
}

int ControlCost::test(const ControlGraph& graph, Role mover, int target) {
    return test(graph, mover, target, true);
}

Bounds ControlCost::knownAfter(const ControlGraph& after, Role mover, Gift gift) const {
    return knownAfter(after.key(), after.paid(), mover, gift);
}

Bounds ControlCost::known(Key key, Role mover, int paid) const {
    const unsigned fact = m_tables.controlCosts.find(keyFor(key, mover)).value_or(unpayable);
    return {paid + static_cast<int>(fact >> 9), paid + static_cast<int>(fact & 511)};
}

/// `areRolesKnown` says that the player in the role of controller is known to have control, so that this need
/// not be checked.
int ControlCost::test(const ControlGraph& graph, Role mover, int target, bool areRolesKnown) {
    const int paid = graph.paid();
    if (graph.turns() == 0)
        return paid;
    Bounds bounds = known(graph.key(), mover, paid);
    bounds.lower = std::max(bounds.lower, paid + 2 * (graph.turns() - graph.shortChains() - 1));
    if (bounds.decide(target))
        return bounds.decidingBound(target);

    const std::int64_t before = m_limits.nodes();
    int bound = paid + unpayable;
    if (needsNoControl(graph)) {
        bound = search(graph, mover, target);
    } else if (const auto islands = m_islandBounds.judge(graph);
               islands ? islands->moverHasControl == (mover == Role::Controller)
                       : areRolesKnown || bounds.upper < bound || moverOf(graph) == mover) {
        bounds.upper =
            std::min(bounds.upper, islands ? std::max(bounds.lower, islands->mostCost) : bound - 1);
        bound = bounds.upper < target ? bounds.upper : search(graph, mover, target);
    }
    bound = std::min(bound, paid + unpayable);
    (bound >= target ? bounds.lower : bounds.upper) = bound;
    m_tables.controlCosts.store(keyFor(graph.key(), mover),
                                (bounds.lower - paid) << 9 | (bounds.upper - paid),
                                m_limits.nodes() - before);
    return bound;
}

void ControlCost::listChildren(const ControlGraph& graph, Role mover) {
    graph.forEachMove([&](CompactJoint joint, CompactChain chain) {
        if (chain.isLong() && mover == Role::Controller)
            return;
        ControlGraph after = graph;
        after.open(joint, chain);
        m_tables.controlCosts.prefetch(after.key());
        const int declinable = joint == compactOutside ? graph.alone().handedBack : 2;
        m_children.push_back(
            {joint,
             chain,
             after.key(),
             after.paid(),
             {chain.length(), chain.isLong() ? declinable : 0},
             orderOf(chain, after, mover) << 16 | joint << 8 | static_cast<int>(chain.bits())});
    });
}

Bounds ControlCost::knownAfter(Key key, int paid, Role mover, Gift gift) const {
    if (mover == Role::Controller)
        return known(key, Role::Opponent, paid + gift.boxes);
    const Bounds taken = known(key, Role::Controller, paid);
    if (gift.declinable == 0)
        return taken;
    const Bounds declined = known(key, Role::Opponent, paid + gift.declinable);
    return {std::min(taken.lower, declined.lower), std::min(taken.upper, declined.upper)};
}

/// Tests the cost of control after one move, including the boxes that the move itself costs.
int ControlCost::test(const ControlGraph& graph, const Child& child, Role mover, int target) {
    ControlGraph after = graph;
    after.open(child.joint, child.chain);
    const auto [boxes, declinable] = child.gift;
    if (mover == Role::Controller)
        return boxes + test(after, Role::Opponent, target - boxes, false);
    if (declinable == 0)
        return test(after, Role::Controller, target, !needsNoControl(graph));
    const int declined = declinable + test(after, Role::Opponent, target - declinable, false);
    return declined < target ? declined : std::min(declined, test(after, Role::Controller, target, false));
}

int ControlCost::search(const ControlGraph& graph, Role mover, int target) {
    m_limits.tick();
    const bool wantsLow = mover == Role::Controller;
    int best = wantsLow ? graph.paid() + unpayable : 0;
    const auto note = [&](int bound) { best = wantsLow ? std::min(best, bound) : std::max(best, bound); };
    const auto isSettled = [&] { return (best < target) == wantsLow; };

    const std::size_t first = m_children.size();
    listChildren(graph, mover);
    std::size_t open = first;
    for (std::size_t index = first; index < m_children.size() && !isSettled(); ++index) {
        const Child& child = m_children[index];
        if (const Bounds bounds = knownAfter(child.key, child.paid, mover, child.gift); bounds.decide(target))
            note(bounds.decidingBound(target));
        else
            m_children[open++] = m_children[index];
    }
    m_children.resize(isSettled() ? first : open);
    std::ranges::sort(std::span(m_children).subspan(first), {}, &Child::order);
    const bool shared = m_isParallel && graph.turns() >= weights::turnsWorthSharing;
    searchChildren(m_children, first, shared ? &m_tables.abdada : nullptr, [&](const Child& child) {
        note(test(graph, child, mover, target));
        return isSettled();
    });
    m_children.resize(first);
    return best;
}

} // namespace puntigato::dots
