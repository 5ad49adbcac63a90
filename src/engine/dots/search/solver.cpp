#include "engine/dots/search/solver.h"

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

Solver::Solver(Graph graph, SolverMemory& memory, Meter& meter, bool hasCompany)
    : m_graph(std::move(graph)), m_memory(memory), m_meter(meter), m_hasCompany(hasCompany) {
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
    const Key key = m_graph.key();
    const int boxes = m_graph.boxes();
    Bounds bounds = known(key, boxes);
    if (bounds.lower >= target)
        return bounds.lower;
    if (bounds.upper < target)
        return bounds.upper;
    if (m_graph.shortChains() == 0) {
        const Bounds ending = boundsOfEnding(m_graph);
        if (ending.lower >= target || ending.upper < target)
            return ending.lower >= target ? ending.lower : ending.upper;
    }
    const std::int64_t before = m_meter.nodes();
    m_meter.tick();
    const int bound = search(target);
    bounds = known(key, boxes); // Another thread may have learned more meanwhile.
    if (bound >= target)
        bounds.lower = std::max(bounds.lower, bound);
    else
        bounds.upper = std::min(bounds.upper, bound);
    m_memory.table.store(key, pack(bounds, boxes), m_meter.nodes() - before);
    return bound;
}

std::pair<int, ChainId> Solver::findMove(int target) {
    m_meter.tick();
    const int bound = search(target);
    return {bound, m_lastCutoff};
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
    const auto fact = m_memory.table.find(key);
    return fact && boxes > 0 ? unpack(*fact, boxes) : Bounds{-boxes, boxes};
}

/// Returns where this node's stretch of the stack begins. Moves that cannot reach the target
/// whatever follows are left out, and only raise `best`.
std::size_t Solver::listTries(int target, int& best) {
    const std::size_t first = m_tries.size();
    m_moves.clear();
    listMoves(m_graph, m_moves);
    for (const ChainId move : m_moves) {

        const auto [gift, key, shortChains, chains] = m_graph.preview(move);
        m_memory.table.prefetch(key);
        // Cheap moves first, and among them those that simplify the most or cut the board apart.
        const auto [one, other] = m_graph.chain(move).ends;
        const int priority = -5 * gift.boxes - (gift.declinable > 0 ? 15 : 0) - 2 * shortChains - 3 * chains +
                             (std::min(one, other) > closed ? 5 : 0);
        if (gift.declinable - gift.boxes >= target || gift.declinable == 0)
            m_tries.push_back({move, gift, key, m_graph.boxes() - gift.boxes, priority});
        else
            best = std::max(best, gift.declinable - gift.boxes);
    }
    return first;
}

int Solver::search(int target) {
    int best = -m_graph.boxes() - 2;
    const std::size_t first = listTries(target, best);
    // The table alone often settles a move, and then the whole node, without any search.
    std::size_t open = first;
    for (std::size_t index = first; index < m_tries.size() && best < target; ++index) {
        const Try attempt = m_tries[index];
        const Bounds bounds = boundsOfMove(attempt.gift, known(attempt.key, attempt.boxesLeft));
        if (bounds.lower >= target) {
            best = bounds.lower;
            m_lastCutoff = attempt.move;
        } else if (bounds.upper < target) {
            best = std::max(best, bounds.upper);
        } else {

            m_tries[open++] = attempt;
        }
    }
    m_tries.resize(open);
    if (best < target)
        best = searchTries(first, target, best);
    m_tries.resize(first);
    return best;
}

int Solver::searchTries(std::size_t first, int target, int best) {
    constexpr int worthSharing = 12; // Short chains; below this a subtree is over too soon.
    const bool shared = m_hasCompany && m_graph.shortChains() >= worthSharing;
    const std::size_t end = m_tries.size();
    std::sort(m_tries.begin() + static_cast<std::ptrdiff_t>(first), m_tries.end(),
              [](const Try& a, const Try& b) {
                  return a.priority != b.priority ? a.priority > b.priority : a.move < b.move;
              });

    for (std::size_t index = first; index < m_tries.size(); ++index) {
        const Try attempt = m_tries[index];
        std::atomic<Key>& busy = m_memory.busy[attempt.key % m_memory.busy.size()];
        if (shared && index > first && index < end && busy.load(std::memory_order_relaxed) == attempt.key) {
            m_tries.push_back(attempt);
            continue;
        }
        if (shared)
            busy.store(attempt.key, std::memory_order_relaxed);
        const int bound = testMove(attempt.move, target);
        if (shared)
            busy.store(0, std::memory_order_relaxed);
        best = std::max(best, bound);

        if (bound >= target) {
            m_lastCutoff = attempt.move;
            break;
        }
    }
    return best;
}

} // namespace puntigato::dots
