#include "engine/dots/master/control.h"

#include "engine/core/parallel.h"
#include "engine/dots/master/opening.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/search/nimstring.h"
#include "engine/dots/weights.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// The size given to a region that has too many joints to search.
constexpr int tooLarge = 1000;

/// A move that may win control.
struct Candidate {
    ChainId move;
    Graph after;
    int largestRegion;          ///< The size of the largest nimstring region in `after`.
    int halvings = 0;           ///< How many times the move's share of nodes is halved.
    std::optional<bool> wins{}; ///< Whether the move wins control; empty until that is proved.
};

int largestRegionOf(const Graph& graph) {
    const auto nimGraphs = NimstringGraph::of(graph);
    if (!nimGraphs)
        return tooLarge;
    int largest = 0;
    for (const NimstringGraph& nimGraph : *nimGraphs)
        largest = std::max(largest, nimGraph.regionOf(nimGraph.compact().joints()).size);
    return largest;
}

std::vector<Candidate> candidatesOf(const Graph& graph, SearchContext& context) {
    std::vector<Candidate> candidates;
    for (const ChainId move : shuffledMoves(graph, context.random)) {
        if (graph.chain(move).isLong())
            continue;
        Candidate candidate{move, graph, tooLarge};
        candidate.after.open(move);
        if (!context.limits.isSpent())
            candidate.largestRegion = largestRegionOf(candidate.after);
        candidates.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::largestRegion);
    for (Candidate& candidate : candidates)
        candidate.halvings = std::min(weights::survey::mostHalvings,
                                      (candidate.largestRegion - candidates.front().largestRegion) /
                                          weights::survey::sizePerHalving);
    return candidates;
}

/// Searches each undecided candidate for up to `nodes` nodes, less its halvings. Returns whether another
/// round is worthwhile: some candidate is still undecided, and the budget is not spent.
bool sweep(std::vector<Candidate>& candidates, std::int64_t nodes, bool stopAtWin, SearchContext& context) {
    std::atomic<std::size_t> next = 0;
    std::atomic<int> working = 0;
    std::atomic<bool> anyOpen = false;
    runInParallel(context.limits, context.threads, [&](SearchLimits& limits) {
        ++working;
        for (std::size_t index = next++; index < candidates.size() && !limits.isSpent(); index = next++) {
            Candidate& candidate = candidates[index];
            if (candidate.wins || candidate.largestRegion == tooLarge)
                continue;
            if (!limits.within(limits.after(nodes >> candidate.halvings), [&] {
                    candidate.wins = Nimstring(context.tables.nimbers, limits).moverLoses(candidate.after);
                }))
                anyOpen = true;
            if (stopAtWin && candidate.wins == true)
                return;
        }
        // Waits for the other threads, since `runInParallel` stops them all when the first one returns.
        for (--working; working > 0 && !limits.isSpent();)
            std::this_thread::yield();
    });
    return (anyOpen || next < candidates.size()) && !context.limits.isSpent();
}

/// Whether searches of about this many nodes may decide who has control in this turn or the next few.
bool isNearlyDecided(const std::vector<Candidate>& candidates, std::int64_t nodes) {
    using namespace weights::survey;
    const auto doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(nodes)));
    return !candidates.empty() && candidates.front().largestRegion <= nearSize + sizePerHalving * doublings;
}

/// Sorts the candidates for the last search: first the undecided safe lines, the most promising first, and
/// then the moves that give boxes away, the smallest gift first.
void putLikeliestFirst(std::vector<Candidate>& candidates, const Graph& graph, SearchContext& context) {
    std::vector<ChainId> safeLines;
    for (const Candidate& candidate : candidates)
        if (!candidate.wins && graph.chain(candidate.move).length == 0)
            safeLines.push_back(candidate.move);
    // When the fight for control is nearly decided, `master` skips the ranking. It does better to spend the
    // whole budget on winning the fight, trying the easiest moves first.
    if (!context.isMaster() || !isNearlyDecided(candidates, context.limits.nodes()))
        context.limits.within(context.limits.share(weights::share::openingPlayouts),
                              [&] { rankOpenings(graph, safeLines, context); });
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
        return std::pair(graph.chain(candidate.move).length, std::ranges::find(safeLines, candidate.move));
    });
}

} // namespace

ControlSurvey surveyControl(const Graph& graph, SearchContext& context) {
    SearchLimits& limits = context.limits;
    ControlSurvey survey;
    // A region is far too large to search, so it is not even worth listing the moves.
    if (!NimstringGraph::of(graph)) {
        survey.unknown = {cheapestMove(graph, context.random)};
        return survey;
    }
    std::vector<Candidate> candidates = candidatesOf(graph, context);
    const auto hasWinner = [&] {
        return std::ranges::any_of(candidates, [](const Candidate& each) { return each.wins == true; });
    };
    std::int64_t nodes = weights::survey::firstNodes;
    limits.within(limits.share(weights::share::firstWinner), [&] {
        while (sweep(candidates, nodes, true, context) && !hasWinner())
            nodes *= 2;
    });
    if (hasWinner()) {
        const SearchLimits::Limit soon = limits.share(weights::share::otherWinners);
        limits.within(
            {std::min(soon.nodes, 2 * limits.nodes() + weights::survey::nodesForOtherWinners), soon.time},
            [&] {
                while (sweep(candidates, nodes, false, context))
                    nodes *= 2;
            });
    } else {
        // The rest of the budget goes to the candidates one at a time. A move that is not refuted in all that
        // time may well win, and if it does not, the opponent will also find it hard to refute.
        putLikeliestFirst(candidates, graph, context);
        sweep(candidates, SearchLimits::endless, true, context);
    }

    for (const Candidate& candidate : candidates)
        if (candidate.wins != false)
            (candidate.wins ? survey.winning : survey.unknown).push_back(candidate.move);
    return survey;
}

} // namespace puntigato::dots
