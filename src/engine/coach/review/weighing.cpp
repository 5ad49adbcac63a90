#include "engine/coach/review/weighing.h"

#include "engine/coach/core/tuning.h"

namespace puntigato::coach {
namespace {

Verdict verdictOf(MarginChange marginChange) {
    if (marginChange.before.sign != marginChange.after.sign)
        return Verdict::Mistake;
    if (!marginChange.before.exact || !marginChange.after.exact)
        return Verdict::Unknown;
    return marginChange.before == marginChange.after ? Verdict::Best : Verdict::Inaccuracy;
}

/// The least value that a move must have to be suggested instead of the move that was played. If the exact
/// margin before the move is known, the suggested move must keep that margin. Otherwise it must only keep the
/// win or the draw.
int valueNeededOfBetterMove(const Position& position, MarginChange marginChange) {
    return marginChange.before.exact.value_or(marginChange.before.sign) - position.moversLead();
}

Reason reasonWithinBudget(const Adviser& adviser, const Position& position, Move move, SearchLimits& limits) {
    SearchLimits::Limit limit = limits.shareOfRemaining(0.1);
    limit.nodes = std::min(limit.nodes, limits.afterMoreNodes(tuning::review::maxNodesPerReason).nodes);
    return limits.answerWithin(limit, [&] { return adviser.reasonFor(position, move, limits); });
}

MoveComment commentOnWorseMove(const Adviser& adviser, const Position& position, Move move, Move better,
                               MarginChange marginChange, SearchLimits& limits) {
    const auto minOf = [](Margin margin) { return margin.exact.value_or(margin.sign); };
    Hint hint{better, reasonWithinBudget(adviser, position, better, limits), Certainty::Proof};
    if (marginChange.before.exact)
        hint.value = valueNeededOfBetterMove(position, marginChange);
    const Slip slip = limits.answerWithin(limits.shareOfRemaining(0.6), [&] {
        return adviser.slipOf(position, move, better, minOf(marginChange.before) - minOf(marginChange.after),
                              limits);
    });
    return {verdictOf(marginChange), hint.reason, marginChange, slip, hint};
}

} // namespace

MarginChange marginChangeOf(const Position& position, Move move, Margin before, Margin after) {
    return {before, position.after(move)->turn() == position.turn() ? after : -after};
}

std::optional<MoveComment> commentWithVerdict(const Adviser& adviser, const Position& position, Move move,
                                              MoveComment unprovedComment, MarginChange marginChange,
                                              SearchLimits& limits) {
    SearchLimits spent({0}, nullptr);
    const Verdict verdict = verdictOf(marginChange);
    if (verdict == Verdict::Unknown) {
        unprovedComment.marginChange = marginChange;
        return unprovedComment;
    }
    if (verdict == Verdict::Best)
        return MoveComment{verdict, adviser.reasonFor(position, move, spent), marginChange};
    const auto better =
        adviser.anyBestMove(position, valueNeededOfBetterMove(position, marginChange), limits);
    if (!better)
        return std::nullopt;
    return commentOnWorseMove(adviser, position, move, *better, marginChange, spent);
}

MoveComment withFullReasons(const Adviser& adviser, const Position& position, Move move,
                            MoveComment withVerdict, SearchLimits& limits) {
    if (!withVerdict.marginChange || !withVerdict.isProved())
        return withVerdict;
    if (!withVerdict.better) {
        withVerdict.reason = reasonWithinBudget(adviser, position, move, limits);
        return withVerdict;
    }
    const MarginChange marginChange = *withVerdict.marginChange;
    const auto plainest = limits.answerWithin(limits.shareOfRemaining(0.3), [&] {
        return adviser.simplestBestMove(position, valueNeededOfBetterMove(position, marginChange), limits);
    });
    return commentOnWorseMove(adviser, position, move, plainest.value_or(withVerdict.better->move),
                              marginChange, limits);
}

} // namespace puntigato::coach
