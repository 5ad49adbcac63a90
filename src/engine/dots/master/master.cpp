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

/// The unknown moves that give away the least. Any is as good as another, as far as we can see.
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
        return {shop.random.pick(moves)};
    const Estimate estimate = bestByPlayouts(graph, moves, needed, false, shop);
    return {estimate.move, estimate.worth};
}

Verdict estimateInTheLight(const Graph& graph, const ControlSurvey& control, int needed, Workshop& shop) {
    if (!control.winning.empty()) {
        Estimate keeping{};
        shop.meter.within(shop.meter.share(0.5),
                          [&] { keeping = bestByPlayouts(graph, control.winning, needed, true, shop); });
        if (!keeping.worth || *keeping.worth >= needed || !control.unknown.empty())
            return {keeping.worth ? keeping.move : control.winning.front(), keeping.worth};
    }
    // Control is lost, or not worth its price: every move is in the running.
    std::vector<ChainId> moves = shuffledMoves(graph, shop.random);
    std::ranges::stable_sort(moves, {}, [&](ChainId move) {
        return std::pair(std::ranges::count(control.winning, move) == 0, graph.chain(move).length);
    });
    const Estimate estimate = bestByPlayouts(graph, moves, needed, true, shop);
    return {estimate.move, estimate.worth};
}

/// `needed` is the worth that wins the game.
Verdict judge(const Graph& graph, int needed, bool wantsMove, Workshop& shop) {
    if (graph.chains().empty())
        return {0, 0, true};
    Meter& meter = shop.meter;
    ControlSurvey control;
    if (!meter.within(meter.share(0.95), [&] { control = surveyControl(graph, shop); }))
        return {cheapestMove(graph, shop.random)};
    if (!control.isDecided())
        return guessInTheDark(graph, control, needed, !wantsMove, shop);

    Proof proof{};
    const std::int64_t before = meter.nodes();
    meter.within(meter.share(0.85), [&] { proof = prove(graph, needed, shop); });
    if (proof.move && proof.isExact()) {
        Verdict verdict{*proof.move, proof.worth.lower, true};
        if (wantsMove)
            meter.within(
                meter.after(2000 + std::min<std::int64_t>((meter.nodes() - before) / 8, 50'000)),
                [&] { verdict.move = hardestToAnswer(graph, proof.worth.lower, verdict.move, shop); });
        return verdict;
    }
    Verdict verdict = estimateInTheLight(graph, control, needed, shop);
    if (proof.move && (proof.worth.lower >= needed || proof.worth.lower >= verdict.worth.value_or(0)))
        verdict = {*proof.move,
                   std::max<double>(proof.worth.lower, verdict.worth.value_or(proof.worth.lower))};
    if (!verdict.worth && control.winning.empty())
        verdict.worth = -graph.boxes() / 3.0; // About what losing control usually costs.
    return verdict;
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
