#include "engine/dots/search/solver.h"

#include "engine/dots/search/ending.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

// A bound is stored as the boxes that the mover wins, which fits nine bits.
unsigned pack(Bounds bounds, int boxes) {
    return (bounds.lower + boxes + 1) / 2 << 9 | (bounds.upper + boxes) / 2;
}

Bounds unpack(unsigned fact, int boxes) {
    return {2 * static_cast<int>(fact >> 9) - boxes, 2 * static_cast<int>(fact & 511) - boxes};
}

Bounds boundsOfMove(Gift gift, Bounds rest) {
    const int bestRest =
        gift.declinable == 0 ? rest.lower : std::clamp(-gift.declinable, rest.lower, rest.upper);
    return {std::min(gift.worth(rest.lower), gift.worth(rest.upper)), gift.worth(bestRest)};
}

} // namespace

Solver::Solver(Graph graph, Memory& memory, Meter& meter, bool hasCompany)
    : m_graph(std::move(graph)),
      m_mirrors(symmetriesOf(m_graph)),
      m_memory(memory),
      m_meter(meter),
      m_toll(memory, meter, hasCompany),
      m_hasCompany(hasCompany) {
    m_moves.reserve(m_graph.chains().size());
    m_tries.reserve(1024);
}

int Solver::worth() {
    Bounds bounds = known(m_graph.key(), m_graph.boxes());
    for (int guess = std::clamp(0, bounds.lower, bounds.upper); bounds.lower < bounds.upper;) {
        const int target = std::max(guess, bounds.lower + 1);
        guess = test(target);
        (guess >= target ? bounds.lower : bounds.upper) = guess;
    }
    return bounds.lower;
}

int Solver::test(int target) {
    const int boxes = m_graph.boxes();
    if (const Bounds bounds = known(m_graph.key(), boxes); bounds.decide(target))
        return bounds.nearest(target);
    if (m_graph.shortChains() == 0)
        if (const Bounds bounds = boundsOfEnding(m_graph); bounds.decide(target))
            return bounds.nearest(target);

    const std::int64_t before = m_meter.nodes();
    m_meter.tick();
    const auto keeping = bid(target);
    const int bound = keeping && keeping->toll <= keeping->affordable
                          ? (keeping->mover == Role::Keeper ? 1 : -1) * (boxes - 2 * keeping->toll)
                          : search(target, keeping);
    Bounds bounds = known(m_graph.key(), boxes); // Another thread may have learned more meanwhile.
    if (bound >= target)
        bounds.lower = std::max(bounds.lower, bound);
    else
        bounds.upper = std::min(bounds.upper, bound);
    remember(bounds, m_meter.nodes() - before);
    return bound;
}

std::pair<int, ChainId> Solver::findMove(int target) {
    m_meter.tick();
    const int bound = search(target, bid(target));
    return {bound, m_lastTried};
}

int Solver::testMove(ChainId move, int target) {
    const Gift gift = m_graph.open(move);
    int bound = gift.declinable - gift.boxes;
    if (gift.declinable == 0) {
        bound = gift.worth(test(1 - target - gift.boxes));
    } else if (bound >= target) {
        bound = testLoony(gift, bound - target);
    }
    m_graph.undo();
    return bound;
}

/// The opponent may take the whole gift or hand some back, and both must fall short: the rest must be
/// worth within `slack` of what makes the two answers equal.
int Solver::testLoony(Gift gift, int slack) {
    const int least = -gift.declinable - slack;
    const int most = -gift.declinable + slack;
    const int atLeast = test(least);
    if (atLeast < least)
        return gift.worth(atLeast);
    const int atMost = test(most + 1);
    return atMost > most ? gift.worth(atMost) : std::min(gift.worth(atLeast), gift.worth(atMost));
}

Bounds Solver::known(Key key, int boxes) const {
    const auto fact = m_memory.worths.find(key);
    return fact && boxes > 0 ? unpack(*fact, boxes) : Bounds{-boxes, boxes};
}

void Solver::remember(Bounds bounds, std::int64_t work) {
    const unsigned fact = pack(bounds, m_graph.boxes());
    m_memory.worths.store(m_graph.key(), fact, work);
    if (work > 1)
        for (const Mirror& mirror : m_mirrors)
            m_memory.worths.store(keyIn(mirror, m_graph), fact, work);
}

/// Empty where it is not worth asking: a toll is seldom under one box a turn.
std::optional<Solver::Bid> Solver::bid(int target) {
    if (m_graph.shortChains() == 0)
        return std::nullopt;
    const int turns = m_graph.turns();
    if (m_graph.boxes() + std::abs(target) < 2 * turns)
        return std::nullopt;
    const auto skeleton = Skeleton::of(m_graph);
    if (!skeleton)
        return std::nullopt;
    const Role mover = m_toll.moverOf(*skeleton);
    const int affordable = (m_graph.boxes() - (mover == Role::Keeper ? target : 1 - target)) >> 1;
    if (affordable < turns)
        return std::nullopt;
    return Bid{mover, affordable, m_toll.test(*skeleton, mover, affordable + 1)};
}

/// What the search for the toll has learned of a move, to add to its priority.
int Solver::promise(const Try& attempt, const Bid& bid) {
    constexpr int much = 200;
    if (bid.mover == Role::Keeper && attempt.gift.declinable > 0)
        return -much;
    m_graph.open(attempt.move);
    const auto after = Skeleton::of(m_graph);
    m_graph.undo();
    if (!after)
        return 0;
    const Bounds toll = m_toll.knownAfter(*after, bid.mover, attempt.gift);
    if (bid.mover == Role::Keeper && toll.lower >= Toll::unpayable)
        return -much;
    if (bid.mover == Role::Keeper)
        return 4 * std::min(0, bid.affordable - toll.lower) - (toll.upper >= Toll::unpayable ? 20 : 0);
    if (toll.upper <= bid.affordable)
        return -much;
    return toll.lower > bid.affordable ? much + 4 * (toll.lower - bid.affordable) : 0;
}

/// Returns where this node's stretch of the stack begins. Moves that cannot reach the target
/// whatever follows are left out, and only raise `best`.
std::size_t Solver::listTries(int target, int& best) {
    const std::size_t first = m_tries.size();
    m_moves.clear();
    listMoves(m_graph, m_moves);
    for (const ChainId move : m_moves) {
        const auto [gift, key, shortChains, chains] = m_graph.preview(move);
        m_memory.worths.prefetch(key);
        // Cheap moves first, and among them those that simplify the most or cut the board apart.
        const auto [one, other] = m_graph.chain(move).ends;
        const int priority = -10 * gift.boxes - (gift.declinable > 0 ? 30 : 0) - 4 * shortChains -
                             6 * chains + (std::min(one, other) > closed ? 10 : 0);
        if (gift.declinable - gift.boxes >= target || gift.declinable == 0)
            m_tries.push_back({move, gift, key, m_graph.boxes() - gift.boxes, priority});
        else
            best = std::max(best, gift.declinable - gift.boxes);
    }
    return first;
}

int Solver::search(int target, const std::optional<Bid>& bid) {
    int best = -m_graph.boxes() - 2;
    const std::size_t first = listTries(target, best);
    // The table alone often settles a move, and then the whole node, without any search.
    std::size_t open = first;
    for (std::size_t index = first; index < m_tries.size() && best < target; ++index) {
        const Try attempt = m_tries[index];
        m_lastTried = attempt.move;
        if (const Bounds bounds = boundsOfMove(attempt.gift, known(attempt.key, attempt.boxesLeft));
            bounds.decide(target))
            best = std::max(best, bounds.nearest(target));
        else
            m_tries[open++] = attempt;
    }
    m_tries.resize(best < target ? open : first);

    const auto tries = std::span(m_tries).subspan(first);
    if (bid && tries.size() > 1)
        for (Try& attempt : tries)
            attempt.priority += promise(attempt, *bid);
    std::ranges::sort(tries, {},
                      [](const Try& attempt) { return std::pair(-attempt.priority, attempt.move); });
    const bool shared = m_hasCompany && m_graph.turns() >= turnsWorthSharing;
    tryInTurn(m_tries, first, shared ? &m_memory.company : nullptr, [&](const Try& attempt) {
        best = std::max(best, testMove(attempt.move, target));
        m_lastTried = attempt.move;
        return best >= target;
    });
    m_tries.resize(first);
    return best;
}

} // namespace puntigato::dots
