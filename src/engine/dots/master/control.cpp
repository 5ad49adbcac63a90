#include "engine/dots/master/control.h"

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
    std::optional<bool> wins{};
    std::int64_t effort = 0;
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
    return candidates;
}

/// Gives each open candidate some nodes. Returns whether any is still worth trying.
bool sweep(std::vector<Candidate>& candidates, std::int64_t nodes, bool stopAtWin, Workshop& shop) {
    std::atomic<std::size_t> next = 0;
    std::atomic<int> working = shop.threads;
    std::atomic<bool> anyOpen = false;
    race(shop.meter, shop.threads, [&](Meter& meter, int /*index*/) {
        for (std::size_t index = next++; index < candidates.size() && !meter.isSpent(); index = next++) {
            Candidate& candidate = candidates[index];
            if (candidate.wins || candidate.largestRegion == tooLarge)
                continue;
            // Work doubles with every knot or two, so small regions get most of the nodes.
            const int handicap =
                std::min(6, (candidate.largestRegion - candidates.front().largestRegion) / 7);
            const std::int64_t before = meter.nodes();
            if (!meter.within(meter.after(nodes >> handicap), [&] {
                    candidate.wins = Nimstring(shop.memory.nimbers, meter).moverLoses(candidate.after);
                }))
                anyOpen = true;
            candidate.effort += meter.nodes() - before;
            if (stopAtWin && candidate.wins == true)
                return;
        }
        for (--working; working > 0 && !meter.isSpent();) // The first to return would stop the others.
            std::this_thread::yield();
    });
    return (anyOpen || next < candidates.size()) && !shop.meter.isSpent();
}

} // namespace

ControlSurvey surveyControl(const Graph& graph, Workshop& shop) {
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
    while (sweep(candidates, nodes, true, shop) && !hasWinner())
        nodes *= 2;
    if (hasWinner())
        shop.meter.within({std::min(shop.meter.share(0.3).nodes, 2 * shop.meter.nodes() + 3000),
                           shop.meter.share(0.3).time},
                          [&] {
                              while (sweep(candidates, nodes, false, shop))
                                  nodes *= 2;
                          });

    std::ranges::stable_sort(candidates, {}, &Candidate::effort);
    for (const Candidate& candidate : candidates) {
        if (candidate.wins)
            (*candidate.wins ? survey.winning : survey.losing).push_back(candidate.move);
        else
            survey.unknown.push_back(candidate.move);
    }
    std::ranges::stable_sort(survey.unknown, {}, [&](ChainId move) { return graph.chain(move).length; });
    return survey;
}

} // namespace puntigato::dots
