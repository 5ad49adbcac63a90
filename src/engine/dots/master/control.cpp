#include "engine/dots/master/control.h"

#include "engine/dots/master/opening.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/search/nimstring.h"
#include "engine/team.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

constexpr int tooLarge = 1000;

struct Candidate {
    ChainId move;
    Graph after;
    int largestRegion;
    int handicap = 0; ///< Its share of nodes is halved this many times.
    std::optional<bool> wins{};
};

int largestRegionOf(const Graph& graph) {
    const auto webs = Web::of(graph);
    if (!webs)
        return tooLarge;
    int largest = 0;
    for (const Web& web : *webs)
        largest = std::max(largest, web.regionOf(web.ties().knots()).size);
    return largest;
}

std::vector<Candidate> candidatesOf(const Graph& graph, Workshop& shop) {
    std::vector<Candidate> candidates;
    for (const ChainId move : shuffledMoves(graph, shop.random)) {
        if (graph.chain(move).isLong())
            continue;
        Candidate candidate{move, graph, tooLarge};
        candidate.after.open(move);
        if (!shop.meter.isSpent())
            candidate.largestRegion = largestRegionOf(candidate.after);
        candidates.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::largestRegion);
    // Work doubles with every knot or two, so small regions get most of the nodes.
    for (Candidate& candidate : candidates)
        candidate.handicap = std::min(6, (candidate.largestRegion - candidates.front().largestRegion) / 7);
    return candidates;
}

/// Gives each open candidate some nodes. Returns whether any is still worth trying.
bool sweep(std::vector<Candidate>& candidates, std::int64_t nodes, bool stopAtWin, Workshop& shop) {
    std::atomic<std::size_t> next = 0;
    std::atomic<int> working = 0;
    std::atomic<bool> anyOpen = false;
    race(shop.meter, shop.threads, [&](Meter& meter) {
        ++working;
        for (std::size_t index = next++; index < candidates.size() && !meter.isSpent(); index = next++) {
            Candidate& candidate = candidates[index];
            if (candidate.wins || candidate.largestRegion == tooLarge)
                continue;
            if (!meter.within(meter.after(nodes >> candidate.handicap), [&] {
                    candidate.wins = Nimstring(shop.memory.nimbers, meter).moverLoses(candidate.after);
                }))
                anyOpen = true;
            if (stopAtWin && candidate.wins == true)
                return;
        }
        for (--working; working > 0 && !meter.isSpent();) // The first to return would stop the others.
            std::this_thread::yield();
    });
    return (anyOpen || next < candidates.size()) && !shop.meter.isSpent();
}

/// The moves that are neither won nor lost: the safe lines by their promise, and then the gifts by size.
void putLikeliestFirst(std::vector<Candidate>& candidates, const Graph& graph, Workshop& shop) {
    std::vector<ChainId> safeLines;
    for (const Candidate& candidate : candidates)
        if (!candidate.wins && graph.chain(candidate.move).length == 0)
            safeLines.push_back(candidate.move);
    shop.meter.within(shop.meter.share(0.2), [&] { rankOpenings(graph, safeLines, shop); });
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
        return std::pair(graph.chain(candidate.move).length, std::ranges::find(safeLines, candidate.move));
    });
}

} // namespace

ControlSurvey surveyControl(const Graph& graph, Workshop& shop) {
    Meter& meter = shop.meter;
    ControlSurvey survey;
    if (!Web::of(graph)) { // Far too early: not even worth listing what each move leaves.
        survey.unknown = {cheapestMove(graph, shop.random)};
        return survey;
    }
    std::vector<Candidate> candidates = candidatesOf(graph, shop);
    const auto hasWinner = [&] {
        return std::ranges::any_of(candidates, [](const Candidate& each) { return each.wins == true; });
    };
    std::int64_t nodes = 128;
    meter.within(meter.share(0.4), [&] {
        while (sweep(candidates, nodes, true, shop) && !hasWinner())
            nodes *= 2;
    });
    if (hasWinner()) {
        const Meter::Mark soon = meter.share(0.3);
        meter.within({std::min(soon.nodes, 2 * meter.nodes() + 3000), soon.time}, [&] {
            while (sweep(candidates, nodes, false, shop))
                nodes *= 2;
        });
    } else {
        // A move that outlasts all the time left may well win, and if not it is hard to refute.
        putLikeliestFirst(candidates, graph, shop);
        sweep(candidates, Meter::endless, true, shop);
    }

    for (const Candidate& candidate : candidates)
        if (candidate.wins != false)
            (candidate.wins ? survey.winning : survey.unknown).push_back(candidate.move);
    return survey;
}

} // namespace puntigato::dots
