#include "engine/dots/master/master.h"

#include "engine/dots/master/close_game.h"
#include "engine/dots/master/control.h"
#include "engine/dots/master/many_seats.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/master/proof.h"
#include "engine/dots/master/tie_break.h"
#include "engine/dots/neural/trained.h"
#include "engine/dots/weights.h"

#include <algorithm>
#include <cmath>

namespace puntigato::dots {
namespace {

/// Returns the moves that give away the fewest boxes, among those that are not known to win or to lose
/// control.
std::vector<ChainId> cheapestUndecidedMoves(const Graph& graph, const ControlSurvey& control) {
    std::vector<ChainId> moves = control.unknown;
    std::erase_if(moves, [&](ChainId move) {
        return graph.chain(move).length > graph.chain(control.unknown.front()).length;
    });
    return moves;
}

/// Chooses a move while it is not known who has control. A safe line is returned with no playouts and no
/// value, unless `wantsValue` is set.
SearchResult estimateByPlayouts(const Graph& graph, const ControlSurvey& control, int winningValue,
                                bool wantsValue, SearchContext& context) {
    const std::vector<ChainId> moves = cheapestUndecidedMoves(graph, control);
    if (graph.chain(moves.front()).length == 0 && !wantsValue)
        return {moves.front()};
    const ScoredMove estimate = rankByPlayouts(graph, moves, winningValue, false, context).front();
    return {estimate.move, estimate.value};
}

/// Returns every move worth trying with its estimated value, the most promising first.
std::vector<ScoredMove> rankAllMoves(const Graph& graph, const ControlSurvey& control, int winningValue,
                                     SearchContext& context) {
    const auto keepsControl = [&](ChainId move) { return std::ranges::count(control.winning, move) > 0; };
    std::vector<ChainId> moves = shuffledMoves(graph, context.random);
    std::ranges::stable_sort(
        moves, {}, [&](ChainId move) { return std::pair(!keepsControl(move), graph.chain(move).length); });
    std::vector<ScoredMove> ranking;
    if (!control.winning.empty())
        context.limits.runWithin(
            context.limits.shareOfRemaining(weights::share::playoutsKeepingControl),
            [&] { ranking = rankByPlayouts(graph, control.winning, winningValue, true, context); });
    // If control is lost, or keeping it does not seem to win the game, all the moves are played out.
    if (ranking.empty() || ranking.front().value.value_or(winningValue) < winningValue)
        return rankByPlayouts(graph, moves, winningValue, true, context);
    for (const ChainId move : moves)
        if (!keepsControl(move))
            ranking.push_back({move, std::nullopt});
    return ranking;
}

/// Ranks the moves by playouts, using this share of the budget, and then has the exact search try them in
/// that order. Returns the first move that is not refuted, or the best ranked if all are.
SearchResult bestCandidate(Proof& proof, const Graph& graph, const ControlSurvey& control, int winningValue,
                           double share, SearchContext& context) {
    std::vector<ScoredMove> ranking{
        {control.winning.empty() ? cheapestMove(graph, context.random) : control.winning.front(),
         std::nullopt}};
    context.limits.runWithin(context.limits.shareOfRemaining(share),
                             [&] { ranking = rankAllMoves(graph, control, winningValue, context); });
    std::vector<ChainId> candidates(ranking.size());
    std::ranges::transform(ranking, candidates.begin(), &ScoredMove::move);
    testCandidates(proof, graph, candidates, winningValue, context);
    const ScoredMove& best =
        candidates.empty() ? ranking.front() : ranking[ranking.size() - candidates.size()];
    if (!best.value && control.winning.empty())
        return {best.move, -graph.boxes() / weights::openBoxesPerBoxLost};
    return {best.move, best.value};
}

SearchResult solveOrEstimate(const Graph& graph, const ControlSurvey& control, int winningValue,
                             SearchContext& context) {
    SearchLimits& limits = context.limits;
    const std::int64_t before = limits.nodes();
    Proof proof(graph);
    limits.runWithin(limits.shareOfRemaining(weights::share::firstProof),
                     [&] { mtdf(proof, graph, winningValue, context); });
    SearchResult result;
    if (!proof.isExact() && proof.value.lower < winningValue)
        result = bestCandidate(proof, graph, control, winningValue,
                               isProofInReach(graph, limits.nodes() - before)
                                   ? weights::share::playoutsNearProof
                                   : weights::share::playoutsFarFromProof,
                               context);
    if (!proof.isExact())
        mtdf(proof, graph, winningValue, context);
    return proof.combineWithEstimate(result, winningValue);
}

/// Among the moves that have the result's exact value, finds the one that is hardest to answer, and puts it
/// in `result`. `nodes` is how many nodes the proof took; the budget for this choice grows with it.
void breakTie(SearchResult& result, const Graph& graph, int winningValue, std::int64_t nodes,
              SearchContext& context) {
    using namespace weights::tie_break;
    SearchLimits& limits = context.limits;
    const auto value = static_cast<int>(result.value.value_or(0));
    const std::int64_t allowed =
        context.isMaster() && value < winningValue
            ? baseNodesIfLost + std::min<std::int64_t>(nodes, maxExtraNodesIfLost)
            : baseNodes + std::min<std::int64_t>(nodes / proofNodesPerExtraNode, maxExtraNodes);
    limits.runWithin(limits.afterMoreNodes(allowed),
                     [&] { result.move = moveHardestToAnswer(graph, value, result.move, context); });
}

/// Searches the position that remains once the boxes on offer are gone. `winningValue` is the least value
/// that wins the game. `wantsMove` is false if the caller will use only the value.
SearchResult searchAfterCaptures(const Graph& graph, int winningValue, bool wantsMove,
                                 SearchContext& context) {
    if (graph.chains().empty())
        return {0, 0, true};
    SearchLimits& limits = context.limits;
    // The survey stays empty if the neural search chooses the move in a close game, since that search does
    // not need it.
    std::optional<ControlSurvey> control;
    const bool usesNetwork = context.isMaster() && isWithinTrainedSizes(graph);
    if (!usesNetwork || isControlDecisive(graph)) {
        using namespace weights::share;
        if (!limits.runWithin(
                limits.shareOfRemaining(context.isMaster() ? controlSurveyOfMaster : controlSurvey),
                [&] { control = surveyControl(graph, context); }) ||
            !control)
            return {cheapestMove(graph, context.random)};
        if (!control->isDecided())
            return estimateByPlayouts(graph, *control, winningValue, !wantsMove, context);
    }
    const std::int64_t before = limits.nodes();
    SearchResult result = control && !usesNetwork ? solveOrEstimate(graph, *control, winningValue, context)
                                                  : searchCloseGame(graph, winningValue, context);
    if (result.exact && wantsMove)
        breakTie(result, graph, winningValue, limits.nodes() - before, context);
    return result;
}

} // namespace

Analysis analyseBySearch(const DotsPosition& position, bool capturesAtOnce, SearchContext& context) {
    if (position.seatCount() > 2)
        return {chooseMoveForManySeats(position, context)};
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    if (offer.sureCapture && capturesAtOnce)
        return {*offer.sureCapture};

    const Graph rest(lines);
    if (context.neuralSearch)
        context.neuralSearch->advanceTo(rest);
    const int lead = position.moversLead() + offer.sureBoxes;
    // The search first tests whether the value reaches a target. Normally the target is the least value that
    // wins. If boxes can be handed back, it is instead the value at which taking them and handing them back
    // are equally good, since that decides the move.
    const SearchResult result =
        searchAfterCaptures(rest, offer.choice ? -offer.choice->boxes : 1 - lead, offer.isEmpty(), context);

    Analysis analysis{offBoard, std::nullopt, result.exact};
    if (result.value)
        analysis.margin = offer.value(static_cast<int>(std::lround(*result.value)));
    if (offer.sureCapture)
        analysis.move = *offer.sureCapture;
    else if (offer.choice)
        analysis.move = result.value.value_or(0) < -offer.choice->boxes ? offer.choice->handBackLine
                                                                        : offer.choice->takingLine;
    else
        analysis.move = rest.chain(result.move).line;
    return analysis;
}

} // namespace puntigato::dots
