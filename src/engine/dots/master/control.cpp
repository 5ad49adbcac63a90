#include "engine/dots/master/control.h"

#include "engine/core/parallel.h"
#include "engine/dots/master/opening.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/search/nimstring.h"
#include "engine/dots/weights.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// The size that stands for a region with too many joints to search. It is larger than any real size.
constexpr int unsearchableRegionSize = 1000;

/// A move that may win control.
struct ControlCandidate {
    ChainId move;
    Graph after;
    int largestRegion; ///< The size of the largest nimstring region in `after`.
    /// How many times this move's node budget is halved. Moves that leave a larger region get fewer nodes.
    int budgetHalvings = 0;
    std::optional<bool> winsControl{}; ///< Whether the move wins control; empty until that is proved.
};

int largestRegionOf(const Graph& graph) {
    const auto nimGraphs = NimstringGraph::of(graph);
    if (!nimGraphs)
        return unsearchableRegionSize;
    int largest = 0;
    for (const NimstringGraph& nimGraph : *nimGraphs)
        largest = std::max(largest, nimGraph.regionOf(nimGraph.compact().joints()).size);
    return largest;
}

std::vector<ControlCandidate> candidatesOf(const Graph& graph, SearchContext& context) {
    std::vector<ControlCandidate> candidates;
    for (const ChainId move : shuffledMoves(graph, context.random)) {
        if (graph.chain(move).isLong())
            continue;
        ControlCandidate candidate{move, graph, unsearchableRegionSize};
        candidate.after.open(move);
        if (!context.limits.isSpent())
            candidate.largestRegion = largestRegionOf(candidate.after);
        candidates.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates, {}, &ControlCandidate::largestRegion);
    for (ControlCandidate& candidate : candidates)
        candidate.budgetHalvings = std::min(weights::survey::maxHalvings,
                                            (candidate.largestRegion - candidates.front().largestRegion) /
                                                weights::survey::regionSizePerHalving);
    return candidates;
}

/// Runs one round of the survey: each undecided candidate is searched for up to `nodes` nodes, halved
/// `budgetHalvings` times. Returns whether another round is worthwhile, which it is if some candidate is
/// still undecided and the budget is not spent.
bool searchEachCandidate(std::vector<ControlCandidate>& candidates, std::int64_t nodes, bool stopAtWin,
                         SearchContext& context) {
    std::atomic<std::size_t> next = 0;
    std::atomic<int> working = 0;
    std::atomic<bool> isAnyUndecided = false;
    runInParallel(context.limits, context.threads, [&](SearchLimits& limits) {
        ++working;
        for (std::size_t index = next++; index < candidates.size() && !limits.isSpent(); index = next++) {
            ControlCandidate& candidate = candidates[index];
            if (candidate.winsControl || candidate.largestRegion == unsearchableRegionSize)
                continue;
            if (!limits.runWithin(limits.afterMoreNodes(nodes >> candidate.budgetHalvings), [&] {
                    candidate.winsControl =
                        Nimstring(context.tables.nimbers, limits).moverLoses(candidate.after);
                }))
                isAnyUndecided = true;
            if (stopAtWin && candidate.winsControl == true)
                return;
        }
        // Waits for the other threads, since `runInParallel` stops them all when the first one returns.
        for (--working; working > 0 && !limits.isSpent();)
            std::this_thread::yield();
    });
    return (isAnyUndecided || next < candidates.size()) && !context.limits.isSpent();
}

/// Whether the regions are small enough that searches of about this many nodes can soon tell who has control.
bool isNearlyDecided(const std::vector<ControlCandidate>& candidates, std::int64_t nodes) {
    using namespace weights::survey;
    const auto doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(nodes)));
    return !candidates.empty() &&
           candidates.front().largestRegion <= nearlySolvedRegionSize + regionSizePerHalving * doublings;
}

/// Sorts the candidates for the last search: first the undecided safe lines, the most promising first, and
/// then the moves that give boxes away, the smallest gift first.
void putLikeliestFirst(std::vector<ControlCandidate>& candidates, const Graph& graph,
                       SearchContext& context) {
    std::vector<ChainId> safeLines;
    for (const ControlCandidate& candidate : candidates)
        if (!candidate.winsControl && graph.chain(candidate.move).length == 0)
            safeLines.push_back(candidate.move);
    // When the fight for control is nearly decided, `master` skips the ranking. It does better to spend the
    // whole budget on winning the fight, trying the easiest moves first.
    if (!context.isMaster() || !isNearlyDecided(candidates, context.limits.nodes()))
        context.limits.runWithin(context.limits.shareOfRemaining(weights::share::safeLinePlayouts),
                                 [&] { rankSafeLines(graph, safeLines, context); });
    std::ranges::stable_sort(candidates, {}, [&](const ControlCandidate& candidate) {
        return std::pair(graph.chain(candidate.move).length, std::ranges::find(safeLines, candidate.move));
    });
}

} // namespace

ControlSurvey surveyControl(const Graph& graph, SearchContext& context) {
    SearchLimits& limits = context.limits;
    ControlSurvey survey;
    // If some region has too many joints to search, nothing can be proved. Return just one cheap move, and
    // save the work of listing them all.
    if (!NimstringGraph::of(graph)) {
        survey.unknown = {cheapestMove(graph, context.random)};
        return survey;
    }
    std::vector<ControlCandidate> candidates = candidatesOf(graph, context);
    const auto hasWinner = [&] {
        return std::ranges::any_of(candidates,
                                   [](const ControlCandidate& each) { return each.winsControl == true; });
    };
    std::int64_t nodes = weights::survey::firstNodes;
    limits.runWithin(limits.shareOfRemaining(weights::share::firstWinningMove), [&] {
        while (searchEachCandidate(candidates, nodes, true, context) && !hasWinner())
            nodes *= 2;
    });
    if (hasWinner()) {
        const SearchLimits::Limit soon = limits.shareOfRemaining(weights::share::otherWinningMoves);
        limits.runWithin(
            {std::min(soon.nodes, 2 * limits.nodes() + weights::survey::nodesForOtherWinningMoves),
             soon.time},
            [&] {
                while (searchEachCandidate(candidates, nodes, false, context))
                    nodes *= 2;
            });
    } else {
        // No winning move was found, so search the candidates one at a time with the rest of the budget. A
        // move that is not refuted in all that time may well win control. Even if it does not, the opponent
        // will find it hard to refute too.
        putLikeliestFirst(candidates, graph, context);
        searchEachCandidate(candidates, SearchLimits::unlimitedNodes, true, context);
    }

    for (const ControlCandidate& candidate : candidates)
        if (candidate.winsControl != false)
            (candidate.winsControl ? survey.winning : survey.unknown).push_back(candidate.move);
    return survey;
}

} // namespace puntigato::dots
