#include "engine/dots/master/master.h"

#include "engine/dots/master/control.h"
#include "engine/dots/master/many_seats.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/master/proof.h"

#include <algorithm>
#include <cmath>

namespace puntigato::dots {
namespace {

/// For a position with no box on offer.
struct Verdict {
    ChainId move = 0;
    std::optional<double> worth{};
    bool exact = false;
};

/// The unknown moves that give away the least.
std::vector<ChainId> cheapestUnknown(const Graph& graph, const ControlSurvey& control) {
    std::vector<ChainId> moves = control.unknown;
    std::erase_if(moves, [&](ChainId move) {
        return graph.chain(move).length > graph.chain(control.unknown.front()).length;
    });
    return moves;
}

Verdict guessInTheDark(const Graph& graph, const ControlSurvey& control, int needed, bool wantsWorth,
                       Workshop& shop) {
    const std::vector<ChainId> moves = cheapestUnknown(graph, control);
    if (graph.chain(moves.front()).length == 0 && !wantsWorth)
        return {moves.front()};
    const Estimate estimate = rankByPlayouts(graph, moves, needed, false, shop).front();
    return {estimate.move, estimate.worth};
}

/// Every move worth trying, the most promising first.
std::vector<Estimate> rank(const Graph& graph, const ControlSurvey& control, int needed, Workshop& shop) {
    const auto keepsControl = [&](ChainId move) { return std::ranges::count(control.winning, move) > 0; };
    std::vector<ChainId> moves = shuffledMoves(graph, shop.random);
    std::ranges::stable_sort(
        moves, {}, [&](ChainId move) { return std::pair(!keepsControl(move), graph.chain(move).length); });
    std::vector<Estimate> ranking;
    if (!control.winning.empty())
        shop.meter.within(shop.meter.share(0.5),
                          [&] { ranking = rankByPlayouts(graph, control.winning, needed, true, shop); });
    // If control is lost, or not worth its price, every move is in the running.
    if (ranking.empty() || ranking.front().worth.value_or(needed) < needed)
        return rankByPlayouts(graph, moves, needed, true, shop);
    for (const ChainId move : moves)
        if (!keepsControl(move))
            ranking.push_back({move, std::nullopt});
    return ranking;
}

/// A guess at whether a few times the nodes that have been tried would do, fitted to proved positions.
bool isProofInReach(const Graph& graph, std::int64_t tried) {
    const auto doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(tried)));
    return 2 * (graph.shortChains() + graph.turns()) <= 5 * doublings + 22;
}

/// Playouts rank the moves, in this share of the time, and the exact search tries them in that order.
Verdict bestHope(Proof& proof, const Graph& graph, const ControlSurvey& control, int needed, double share,
                 Workshop& shop) {
    std::vector<Estimate> ranking{
        {control.winning.empty() ? cheapestMove(graph, shop.random) : control.winning.front(), std::nullopt}};
    shop.meter.within(shop.meter.share(share), [&] { ranking = rank(graph, control, needed, shop); });
    std::vector<ChainId> hopes(ranking.size());
    std::ranges::transform(ranking, hopes.begin(), &Estimate::move);
    testHopes(proof, graph, hopes, needed, shop);
    const Estimate& best = hopes.empty() ? ranking.front() : ranking[ranking.size() - hopes.size()];
    if (!best.worth && control.winning.empty())
        return {best.move, -graph.boxes() / 3.0}; // About what losing control usually costs.
    return {best.move, best.worth};
}

Verdict judgeInTheLight(const Graph& graph, const ControlSurvey& control, int needed, bool wantsMove,
                        Workshop& shop) {
    Meter& meter = shop.meter;
    const std::int64_t before = meter.nodes();
    Proof proof(graph);
    meter.within(meter.share(0.2), [&] { narrow(proof, graph, needed, shop); });
    Verdict verdict;
    if (!proof.isExact() && proof.worth.lower < needed)
        verdict = bestHope(proof, graph, control, needed,
                           isProofInReach(graph, meter.nodes() - before) ? 0.2 : 0.9, shop);
    if (!proof.isExact())
        narrow(proof, graph, needed, shop);

    if (proof.move &&
        (proof.isExact() || proof.worth.lower >= std::min<double>(needed, verdict.worth.value_or(0))))
        verdict = {*proof.move, verdict.worth.value_or(proof.worth.lower), proof.isExact()};
    if (verdict.worth || proof.worth.upper < needed)
        verdict.worth = std::clamp<double>(verdict.worth.value_or(0), proof.worth.lower, proof.worth.upper);
    if (verdict.exact && wantsMove)
        meter.within(meter.after(2000 + std::min<std::int64_t>((meter.nodes() - before) / 8, 50'000)),
                     [&] { verdict.move = hardestToAnswer(graph, proof.worth.lower, verdict.move, shop); });
    return verdict;
}

/// `needed` is the worth that wins the game.
Verdict judge(const Graph& graph, int needed, bool wantsMove, Workshop& shop) {
    if (graph.chains().empty())
        return {0, 0, true};
    ControlSurvey control;
    if (!shop.meter.within(shop.meter.share(0.9), [&] { control = surveyControl(graph, shop); }))
        return {cheapestMove(graph, shop.random)};
    return control.isDecided() ? judgeInTheLight(graph, control, needed, wantsMove, shop)
                               : guessInTheDark(graph, control, needed, !wantsMove, shop);
}

} // namespace

Analysis analyse(const DotsPosition& position, bool hurries, Workshop& shop) {
    if (position.seatCount() > 2)
        return {moveAmongMany(position, shop)};
    Coins coins(position);
    const Offer offer = takeOffer(coins);
    if (offer.sureCapture && hurries)
        return {*offer.sureCapture};

    const Graph rest(coins);
    const int lead = position.score(position.turn()) - position.score(1 - position.turn()) + offer.sureBoxes;
    // With a choice, the first thing to learn is whether moving on is worth the boxes handed back.
    const Verdict verdict =
        judge(rest, offer.choice ? -offer.choice->boxes : 1 - lead, offer.isEmpty(), shop);

    Analysis analysis{offBoard, std::nullopt, verdict.exact};
    if (verdict.worth)
        analysis.margin = offer.worth(static_cast<int>(std::lround(*verdict.worth)));
    if (offer.sureCapture)
        analysis.move = *offer.sureCapture;
    else if (offer.choice)
        analysis.move =
            verdict.worth.value_or(0) < -offer.choice->boxes ? offer.choice->decline : offer.choice->take;
    else
        analysis.move = rest.chain(verdict.move).line;
    return analysis;
}

} // namespace puntigato::dots
