#include "engine/coach/dots/dots_evaluator.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/estimates.h"
#include "engine/core/spare_memory.h"
#include "engine/dots/master/master.h"
#include "engine/dots/neural/trained.h"
#include "engine/dots/search/nimstring.h"

namespace puntigato::coach {

using namespace dots;

namespace {

constexpr std::size_t neuralSearchBytes = std::size_t{8} << 20;

} // namespace

DotsEvaluator::DotsEvaluator() = default;

DotsEvaluator::~DotsEvaluator() = default;

std::optional<int> DotsEvaluator::value(const DotsPosition& position, SearchLimits& limits) const {
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    const Graph rest(lines);
    if (rest.chains().empty())
        return offer.value(0);
    std::optional<int> value;
    limits.runWithin({}, [&] { value = offer.value(Solver(rest, tables(), limits).value()); });
    return value;
}

std::optional<bool> DotsEvaluator::valueIsAtLeast(const DotsPosition& position, int value,
                                                  SearchLimits& limits) const {
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    const Graph rest(lines);
    if (rest.chains().empty())
        return offer.value(0) >= value;
    std::optional<bool> answer;
    limits.runWithin({}, [&] {
        Solver solver(rest, tables(), limits);
        const auto restReaches = [&](int target) { return solver.testAtLeast(target) >= target; };
        const int needed = value - offer.sureBoxes;
        if (!offer.choice)
            answer = restReaches(needed);
        else // The value is reached if either handing back or taking all the boxes reaches it.
            answer = needed <= 0 || !restReaches(1 - needed - offer.choice->boxes) ||
                     restReaches(needed - offer.choice->boxes);
    });
    return answer;
}

std::optional<bool> DotsEvaluator::lineGainsAtLeast(const DotsPosition& position, Move line, int value,
                                                    SearchLimits& limits) const {
    const PositionPtr next = position.after(line);
    const int gained = next->score(position.turn()) - position.score(position.turn());
    if (gained > 0)
        return valueIsAtLeast(next->as<DotsPosition>(), value - gained, limits);
    const auto isRefuted = valueIsAtLeast(next->as<DotsPosition>(), 1 - value, limits);
    return isRefuted ? std::optional(!*isRefuted) : std::nullopt;
}

// Proving that a line gains less than `value` can take far more work than proving the position's value did.
// So this searches each line in turn with a small node budget, and multiplies the budget by four after each
// pass. That way one hard line cannot hold up the others.
std::optional<Move> DotsEvaluator::firstLineGainingAtLeast(const DotsPosition& position,
                                                           std::vector<Move> lines, int value,
                                                           std::int64_t nodesPerLine,
                                                           SearchLimits& limits) const {
    for (; lines.size() > 1 && !limits.isSpent(); nodesPerLine *= 4) {
        for (auto line = lines.begin(); line != lines.end();) {
            std::optional<bool> does;
            limits.runWithin(limits.afterMoreNodes(nodesPerLine),
                             [&] { does = lineGainsAtLeast(position, *line, value, limits); });
            if (does == true)
                return *line;
            line = does.has_value() ? lines.erase(line) : line + 1;
        }
    }
    return lines.size() == 1 ? std::optional(lines.front()) : std::nullopt;
}

std::optional<bool> DotsEvaluator::hasControl(const DotsPosition& position, SearchLimits& limits) const {
    FreeLines lines(position);
    if (takeOffer(lines).choice)
        return true;
    const Graph rest(lines);
    if (rest.chains().empty())
        return false;
    std::optional<bool> loses;
    limits.runWithin({}, [&] { loses = Nimstring(tables().nimbers, limits).moverLoses(rest); });
    return loses ? std::optional(!*loses) : std::nullopt;
}

Control DotsEvaluator::controlAfter(const DotsPosition& position, Move line, SearchLimits& limits) const {
    const PositionPtr next = position.after(line);
    const auto has = hasControl(next->as<DotsPosition>(), limits);
    if (!has)
        return Control::Unknown;
    return *has == (next->turn() == position.turn()) ? Control::Mover : Control::Opponent;
}

Analysis DotsEvaluator::analyseAsMaster(const DotsPosition& position, SearchLimits& limits) const {
    Random random(position.legalMoves().size());
    NeuralSearch neuralSearch(neuralSearchBytes);
    SearchContext context{tables(), limits, random, 1, &neuralSearch};
    return analyseBySearch(position, false, context);
}

std::optional<Outlook> DotsEvaluator::estimateOutlook(const DotsPosition& position,
                                                      SearchLimits& limits) const {
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    const Graph rest(lines);
    Outlook outlook;
    std::optional<bool> losesRest;
    if (isControlDecisive(rest)) {
        if (!limits.runWithin({}, [&] { losesRest = Nimstring(tables().nimbers, limits).moverLoses(rest); }))
            return std::nullopt;
        if (!losesRest)
            return outlook;
        if (chainSurveyOf(position).hasLongChainOrLoop())
            outlook.hasControl = offer.choice || !*losesRest;
    }
    if (isWorthEstimating(rest))
        outlook.estimate = estimateOf(position.moversLead(), offer, lines, losesRest, tables(), limits);
    return outlook;
}

TranspositionTables& DotsEvaluator::tables() const {
    static constexpr std::size_t bytes = (std::size_t{64} << 20) - neuralSearchBytes;
    std::call_once(m_allocateTablesOnce, [&] {
        m_tables =
            std::make_unique<TranspositionTables>(affordableBytes(bytes), SolverShortcuts::OfSmallBoards);
    });
    return *m_tables;
}

} // namespace puntigato::coach
