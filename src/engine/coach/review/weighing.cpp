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

/// The value that a better move must achieve: enough to keep the exact margin if that is known, and otherwise
/// enough to keep the result.
int valueToKeep(const Position& position, MarginChange marginChange) {
    return marginChange.before.exact.value_or(marginChange.before.sign) - position.moversLead();
}

Reason reasonFor(const Adviser& adviser, const Position& position, Move move, SearchLimits& limits) {
    SearchLimits::Limit limit = limits.shareOfRemaining(0.1);
    limit.nodes = std::min(limit.nodes, limits.afterMoreNodes(tuning::review::nodesPerReason).nodes);
    return limits.answerWithin(limit, [&] { return adviser.reasonFor(position, move, limits); });
}

MoveComment commentOnLoss(const Adviser& adviser, const Position& position, Move move, Move better,
                          MarginChange marginChange, SearchLimits& limits) {
    const auto leastOf = [](Margin margin) { return margin.exact.value_or(margin.sign); };
    Hint hint{better, reasonFor(adviser, position, better, limits), Certainty::Proof};
    if (marginChange.before.exact)
        hint.value = valueToKeep(position, marginChange);
    const Slip slip = limits.answerWithin(limits.shareOfRemaining(0.6), [&] {
        return adviser.slipOf(position, move, better,
                              leastOf(marginChange.before) - leastOf(marginChange.after), limits);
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
    const auto better = adviser.anyBestMove(position, valueToKeep(position, marginChange), limits);
    if (!better)
        return std::nullopt;
    return commentOnLoss(adviser, position, move, *better, marginChange, spent);
}

MoveComment withFullReasons(const Adviser& adviser, const Position& position, Move move,
                            MoveComment withVerdict, SearchLimits& limits) {
    if (!withVerdict.marginChange || !withVerdict.isProved())
        return withVerdict;
    if (!withVerdict.better) {
        withVerdict.reason = reasonFor(adviser, position, move, limits);
        return withVerdict;
    }
    const MarginChange marginChange = *withVerdict.marginChange;
    const auto plainest = limits.answerWithin(limits.shareOfRemaining(0.3), [&] {
        return adviser.bestMove(position, valueToKeep(position, marginChange), limits);
    });
    return commentOnLoss(adviser, position, move, plainest.value_or(withVerdict.better->move), marginChange,
                         limits);
}

} // namespace puntigato::coach
