#include "engine/dots/search/toll.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// The two roles of a position share a bucket of the table.
Key keyFor(Key key, Role mover) {
    return mover == Role::Keeper ? key : key ^ Key { 1 } << 63;
}

/// Here the keeper may get by without control, if no long chain ever forms.
bool needsNoControl(const Skeleton& skeleton) {
    return !skeleton.hasLongChain() && skeleton.turns() <= 4;
}

/// The lowest is tried first. The keeper gives little and cuts the board apart; the collector uses up
/// short chains, which leaves more turns for long ones. The weights are fitted to the size of searches.
int costOf(Tie tie, const Skeleton& after, Role mover) {
    if (mover == Role::Collector)
        return 16 * after.shortChains() + after.longChains() + after.knotCount() - (tie.isLong() ? 8 : 0);
    const int mostOwed = after.paid() + 2 * after.turns() + (after.alone().handedBack == 4 ? 2 : 0);
    return 8 * tie.length() + 4 * (mostOwed + after.knotCount()) + after.longChains() -
           (tie.far() == earth ? 0 : 4);
}

} // namespace

Toll::Toll(Memory& memory, Meter& meter, bool hasCompany)
    : m_memory(memory),
      m_meter(meter),
      m_nimstring(memory.nimbers, meter),
      m_ceilings(memory.ceilings, meter),
      m_hasCompany(hasCompany) {}

Role Toll::moverOf(const Skeleton& skeleton) {
    return m_nimstring.hasNimber(Web(skeleton.ties()), skeleton.alone().nimber()) ? Role::Collector
                                                                                  : Role::Keeper;
}

int Toll::test(const Skeleton& skeleton, Role mover, int target) {
    return test(skeleton, mover, target, true);
}

Bounds Toll::knownAfter(const Skeleton& after, Role mover, Gift gift) const {
    return knownAfter(after.key(), after.paid(), mover, gift);
}

Bounds Toll::known(Key key, Role mover, int paid) const {
    const unsigned fact = m_memory.tolls.find(keyFor(key, mover)).value_or(unpayable);
    return {paid + static_cast<int>(fact >> 9), paid + static_cast<int>(fact & 511)};
}

/// `isKept` says that the roles are known to be right.
int Toll::test(const Skeleton& skeleton, Role mover, int target, bool isKept) {
    const int paid = skeleton.paid();
    if (skeleton.turns() == 0)
        return paid;
    Bounds bounds = known(skeleton.key(), mover, paid);
    bounds.lower = std::max(bounds.lower, paid + 2 * (skeleton.turns() - skeleton.shortChains() - 1));
    if (bounds.decide(target))
        return bounds.nearest(target);

    const std::int64_t before = m_meter.nodes();
    int bound = paid + unpayable;
    if (needsNoControl(skeleton)) {
        bound = search(skeleton, mover, target);
    } else if (const auto ceiling = m_ceilings.judge(skeleton);
               ceiling ? ceiling->moverHasControl == (mover == Role::Keeper)
                       : isKept || bounds.upper < bound || moverOf(skeleton) == mover) {
        bounds.upper =
            std::min(bounds.upper, ceiling ? std::max(bounds.lower, ceiling->mostToll) : bound - 1);
        bound = bounds.upper < target ? bounds.upper : search(skeleton, mover, target);
    }
    bound = std::min(bound, paid + unpayable);
    (bound >= target ? bounds.lower : bounds.upper) = bound;
    m_memory.tolls.store(keyFor(skeleton.key(), mover), (bounds.lower - paid) << 9 | (bounds.upper - paid),
                         m_meter.nodes() - before);
    return bound;
}

void Toll::listTries(const Skeleton& skeleton, Role mover) {
    skeleton.forEachMove([&](Knot knot, Tie tie) {
        if (tie.isLong() && mover == Role::Keeper)
            return;
        Skeleton after = skeleton;
        after.open(knot, tie);
        m_memory.tolls.prefetch(after.key());
        const int declinable = knot == earth ? skeleton.alone().handedBack : 2;
        m_tries.push_back({knot,
                           tie,
                           after.key(),
                           after.paid(),
                           {tie.length(), tie.isLong() ? declinable : 0},
                           costOf(tie, after, mover) << 16 | knot << 8 | static_cast<int>(tie.bits())});
    });
}

Bounds Toll::knownAfter(Key key, int paid, Role mover, Gift gift) const {
    if (mover == Role::Keeper)
        return known(key, Role::Collector, paid + gift.boxes);
    const Bounds taken = known(key, Role::Keeper, paid);
    if (gift.declinable == 0)
        return taken;
    const Bounds declined = known(key, Role::Collector, paid + gift.declinable);
    return {std::min(taken.lower, declined.lower), std::min(taken.upper, declined.upper)};
}

int Toll::test(const Skeleton& skeleton, const Try& attempt, Role mover, int target) {
    Skeleton after = skeleton;
    after.open(attempt.knot, attempt.tie);
    const auto [boxes, declinable] = attempt.gift;
    if (mover == Role::Keeper)
        return boxes + test(after, Role::Collector, target - boxes, false);
    if (declinable == 0)
        return test(after, Role::Keeper, target, !needsNoControl(skeleton));
    const int declined = declinable + test(after, Role::Collector, target - declinable, false);
    return declined < target ? declined : std::min(declined, test(after, Role::Keeper, target, false));
}

int Toll::search(const Skeleton& skeleton, Role mover, int target) {
    m_meter.tick();
    const bool wantsLow = mover == Role::Keeper;
    int best = wantsLow ? skeleton.paid() + unpayable : 0;
    const auto note = [&](int bound) { best = wantsLow ? std::min(best, bound) : std::max(best, bound); };
    const auto isSettled = [&] { return (best < target) == wantsLow; };

    const std::size_t first = m_tries.size();
    listTries(skeleton, mover);
    std::size_t open = first;
    for (std::size_t index = first; index < m_tries.size() && !isSettled(); ++index) {
        const Try& attempt = m_tries[index];
        if (const Bounds bounds = knownAfter(attempt.key, attempt.paid, mover, attempt.gift);
            bounds.decide(target))
            note(bounds.nearest(target));
        else
            m_tries[open++] = m_tries[index];
    }
    m_tries.resize(isSettled() ? first : open);
    std::ranges::sort(std::span(m_tries).subspan(first), {}, &Try::order);
    const bool shared = m_hasCompany && skeleton.turns() >= turnsWorthSharing;
    tryInTurn(m_tries, first, shared ? &m_memory.company : nullptr, [&](const Try& attempt) {
        note(test(skeleton, attempt, mover, target));
        return isSettled();
    });
    m_tries.resize(first);
    return best;
}

} // namespace puntigato::dots
