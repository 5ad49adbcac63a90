#include "engine/dots/search/solver.h"

#include "engine/dots/book/book.h"
#include "engine/dots/search/ending.h"
#include "engine/dots/weights.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

// Packs the bounds into one number for the transposition table. Each bound is stored as the number of boxes
// that the mover wins, which fits in nine bits.
unsigned pack(Bounds bounds, int boxes) {
    return (bounds.lower + boxes + 1) / 2 << 9 | (bounds.upper + boxes) / 2;
}

Bounds unpack(unsigned packed, int boxes) {
    return {2 * static_cast<int>(packed >> 9) - boxes, 2 * static_cast<int>(packed & 511) - boxes};
}

/// Bounds on the value of a move, given its gift and bounds on the value of the graph that it leaves.
Bounds boundsOfMove(Gift gift, Bounds rest) {
    const int bestRest =
        gift.handBackCount == 0 ? rest.lower : std::clamp(-gift.handBackCount, rest.lower, rest.upper);
    return {std::min(gift.value(rest.lower), gift.value(rest.upper)), gift.value(bestRest)};
}

} // namespace

Solver::Solver(Graph graph, TranspositionTables& tables, SearchLimits& limits, bool isParallel)
    : m_graph(std::move(graph)),
      m_symmetries(symmetriesOf(m_graph)),
      m_tables(tables),
      m_limits(limits),
      m_controlCost(tables, limits, isParallel),
      m_isParallel(isParallel),
      m_usesControlCost(tables.shortcuts == SolverShortcuts::None || !hasBook(m_graph.lattice().size())),
      m_readsBook(tables.shortcuts == SolverShortcuts::OfSmallBoards && isInBook(m_graph)) {
    m_moves.reserve(m_graph.chains().size());
    m_children.reserve(1024);
}

std::optional<int> Solver::valueInBook() const {
    return m_readsBook && isInBook(m_graph) ? std::optional(bookValue(m_graph, shippedBook())) : std::nullopt;
}

int Solver::value() {
    Bounds bounds = storedBounds(m_graph.key(), m_graph.boxes());
    for (int guess = std::clamp(0, bounds.lower, bounds.upper); bounds.lower < bounds.upper;) {
        const int target = std::max(guess, bounds.lower + 1);
        guess = testAtLeast(target);
        (guess >= target ? bounds.lower : bounds.upper) = guess;
    }
    return bounds.lower;
}

int Solver::testAtLeast(int target) {
    const int boxes = m_graph.boxes();
    if (const Bounds bounds = storedBounds(m_graph.key(), boxes); bounds.canDecide(target))
        return bounds.decidingBound(target);
    if (const auto value = valueInBook())
        return *value;
    if (m_graph.shortChains() == 0)
        if (const Bounds bounds = boundsOfEnding(m_graph); bounds.canDecide(target))
            return bounds.decidingBound(target);

    const std::int64_t before = m_limits.nodes();
    m_limits.tick();
    const auto controlTest = testControl(target);
    const int bound =
        controlTest && controlTest->cost <= controlTest->affordableCost
            ? (controlTest->mover == ControlRole::Controller ? 1 : -1) * (boxes - 2 * controlTest->cost)
            : search(target, controlTest);
    // Read the bounds again, since another thread may have narrowed them.
    Bounds bounds = storedBounds(m_graph.key(), boxes);
    if (bound >= target)
        bounds.lower = std::max(bounds.lower, bound);
    else
        bounds.upper = std::min(bounds.upper, bound);
    storeBounds(bounds, m_limits.nodes() - before);
    return bound;
}

std::pair<int, ChainId> Solver::findMove(int target) {
    m_limits.tick();
    if (const auto value = valueInBook(); value && *value < target)
        return {*value, m_lastSearchedMove};
    const int bound = search(target, testControl(target));
    return {bound, m_lastSearchedMove};
}

int Solver::testMove(ChainId move, int target) {
    const Gift gift = m_graph.open(move);
    int bound = gift.handBackCount - gift.boxes;
    if (gift.handBackCount == 0) {
        bound = gift.value(testAtLeast(1 - target - gift.boxes));
    } else if (bound >= target) {
        bound = testLoonyMove(gift, bound - target);
    }
    m_graph.undo();
    return bound;
}

/// Like `testMove`, for a loony move, which opens a long chain or a loop. The opponent then chooses between
/// taking the whole gift and handing boxes back. The mover does best when those two replies tie, which is
/// when the remaining graph is worth `-gift.handBackCount`. `slack` is by how much that best case exceeds the
/// target, and so how far the remaining graph's value may be from it.
int Solver::testLoonyMove(Gift gift, int slack) {
    const int lowestRest = -gift.handBackCount - slack;
    const int highestRest = -gift.handBackCount + slack;
    const int atLeast = testAtLeast(lowestRest);
    if (atLeast < lowestRest)
        return gift.value(atLeast);
    const int atMost = testAtLeast(highestRest + 1);
    return atMost > highestRest ? gift.value(atMost) : std::min(gift.value(atLeast), gift.value(atMost));
}

Bounds Solver::storedBounds(Key key, int boxes) const {
    const auto packed = m_tables.values.find(key);
    return packed && boxes > 0 ? unpack(*packed, boxes) : Bounds{-boxes, boxes};
}

void Solver::storeBounds(Bounds bounds, std::int64_t work) {
    const unsigned packed = pack(bounds, m_graph.boxes());
    m_tables.values.store(m_graph.key(), packed, work);
    if (work > 1)
        for (const JointImages& symmetry : m_symmetries)
            m_tables.values.store(keyUnderSymmetry(symmetry, m_graph), packed, work);
}

/// Tries a shortcut for `testAtLeast`: the player with control may get the result that it wants simply by
/// keeping control to the end. Returns nothing if the shortcut is not worth trying. Keeping control usually
/// costs at least one box for each turn left, so it is tried only if the controller can afford that many.
std::optional<Solver::ControlTest> Solver::testControl(int target) {
    if (!m_usesControlCost || m_graph.shortChains() == 0)
        return std::nullopt;
    const int turns = m_graph.turns();
    if (m_graph.boxes() + std::abs(target) < 2 * turns)
        return std::nullopt;
    const auto graph = ControlGraph::of(m_graph);
    if (!graph)
        return std::nullopt;
    const ControlRole mover = m_controlCost.moversRole(*graph);
    const int affordableCost =
        (m_graph.boxes() - (mover == ControlRole::Controller ? target : 1 - target)) >> 1;
    if (affordableCost < turns)
        return std::nullopt;
    return ControlTest{mover, affordableCost, m_controlCost.testAtLeast(*graph, mover, affordableCost + 1)};
}

/// Returns an amount to add to the move's priority. It is positive if earlier searches for the cost of
/// control suggest that the move is good, and negative if they suggest that it is bad.
int Solver::orderBonus(const Child& child, const ControlTest& control) {
    using namespace weights::solver_order;
    if (control.mover == ControlRole::Controller && child.gift.handBackCount > 0)
        return -likelyOutcomeWeight;
    m_graph.open(child.move);
    const auto after = ControlGraph::of(m_graph);
    m_graph.undo();
    if (!after)
        return 0;
    const Bounds cost = m_controlCost.storedBoundsAfter(*after, control.mover, child.gift);
    if (control.mover == ControlRole::Controller && cost.lower >= ControlCost::infiniteCost)
        return -likelyOutcomeWeight;
    if (control.mover == ControlRole::Controller)
        return weightPerBoxOfExcessCost * std::min(0, control.affordableCost - cost.lower) +
               (cost.upper >= ControlCost::infiniteCost ? mayLoseControlWeight : 0);
    if (cost.upper <= control.affordableCost)
        return -likelyOutcomeWeight;
    return cost.lower > control.affordableCost
               ? likelyOutcomeWeight + weightPerBoxOfExcessCost * (cost.lower - control.affordableCost)
               : 0;
}

/// Pushes the moves to search onto `m_children`, and returns the index of the first. It leaves out any move
/// that gives away too much ever to reach `target`, and raises `best` to the most that such a move could be
/// worth.
std::size_t Solver::listChildren(int target, int& best) {
    const std::size_t first = m_children.size();
    m_moves.clear();
    appendUsefulMoves(m_graph, m_moves);
    for (const ChainId move : m_moves) {
        const auto [gift, key, shortChains, chains] = m_graph.previewOpening(move);
        m_tables.values.prefetch(key);
        // Prefer moves that give away few boxes. Among those, prefer the ones that simplify the board most or
        // cut it apart.
        const auto [one, other] = m_graph.chain(move).ends;
        using namespace weights::solver_order;
        const int priority = weightPerBoxGiven * gift.boxes + (gift.handBackCount > 0 ? loonyMoveWeight : 0) +
                             weightPerShortChainLeft * shortChains + weightPerChainLeft * chains +
                             (std::min(one, other) > loopEnd ? chainBetweenJointsBonus : 0);
        if (gift.handBackCount - gift.boxes >= target || gift.handBackCount == 0)
            m_children.push_back({move, gift, key, m_graph.boxes() - gift.boxes, priority});
        else
            best = std::max(best, gift.handBackCount - gift.boxes);
    }
    return first;
}

int Solver::search(int target, const std::optional<ControlTest>& control) {
    int best = -m_graph.boxes() - 2;
    const std::size_t first = listChildren(target, best);
    // First look each move up in the transposition table. That often shows whether the move reaches the
    // target, and sometimes makes searching this position unnecessary.
    std::size_t open = first;
    for (std::size_t index = first; index < m_children.size() && best < target; ++index) {
        const Child child = m_children[index];
        m_lastSearchedMove = child.move;
        if (const Bounds bounds = boundsOfMove(child.gift, storedBounds(child.key, child.boxesLeft));
            bounds.canDecide(target))
            best = std::max(best, bounds.decidingBound(target));
        else
            m_children[open++] = child;
    }
    m_children.resize(best < target ? open : first);

    const auto children = std::span(m_children).subspan(first);
    if (control && children.size() > 1)
        for (Child& child : children)
            child.priority += orderBonus(child, *control);
    std::ranges::sort(children, {},
                      [](const Child& child) { return std::pair(-child.priority, child.move); });
    const bool shared = m_isParallel && m_graph.turns() >= weights::minTurnsToShareAmongThreads;
    searchChildren(m_children, first, shared ? &m_tables.abdada : nullptr, [&](const Child& child) {
        best = std::max(best, testMove(child.move, target));
        m_lastSearchedMove = child.move;
        return best >= target;
    });
    m_children.resize(first);
    return best;
}

} // namespace puntigato::dots
