#include "engine/coach/review/weighing.h"

#include "engine/coach/core/tuning.h"

namespace puntigato::coach {
namespace {

Verdict verdictOf(Stakes stakes) {
    if (stakes.before.sign != stakes.after.sign)
        return Verdict::Mistake;
    if (!stakes.before.exact || !stakes.after.exact)
        return Verdict::Unknown;
    return stakes.before == stakes.after ? Verdict::Best : Verdict::Inaccuracy;
}

/// The value that a better move must achieve: enough to keep the exact margin if that is known, and otherwise
/// enough to keep the result.
int valueToKeep(const Position& position, Stakes stakes) {
    return stakes.before.exact.value_or(stakes.before.sign) - position.moversLead();
}

Reason reasonFor(const Adviser& adviser, const Position& position, Move move, SearchLimits& limits) {
    SearchLimits::Limit limit = limits.share(0.1);
    limit.nodes = std::min(limit.nodes, limits.after(tuning::review::nodesPerReason).nodes);
    return limits.upTo(limit, [&] { return adviser.reasonFor(position, move, limits); });
}

Comment commentOnLoss(const Adviser& adviser, const Position& position, Move move, Move better, Stakes stakes,
                      SearchLimits& limits) {
    const auto leastOf = [](Margin margin) { return margin.exact.value_or(margin.sign); };
    Hint hint{better, reasonFor(adviser, position, better, limits), Certainty::Proof};
    if (stakes.before.exact)
        hint.value = valueToKeep(position, stakes);
    const Slip slip = limits.upTo(limits.share(0.6), [&] {
        return adviser.slipOf(position, move, better, leastOf(stakes.before) - leastOf(stakes.after), limits);
    });
    return {verdictOf(stakes), hint.reason, stakes, slip, hint};
}

} // namespace

Stakes marginChangeOf(const Position& position, Move move, Margin before, Margin after) {
    return {before, position.after(move)->turn() == position.turn() ? after : -after};
}

std::optional<Comment> commentWithVerdict(const Adviser& adviser, const Position& position, Move move,
                                          Comment unprovedComment, Stakes stakes, SearchLimits& limits) {
    SearchLimits spent({0}, nullptr);
    const Verdict verdict = verdictOf(stakes);
    if (verdict == Verdict::Unknown) {
        unprovedComment.stakes = stakes;
        return unprovedComment;
    }
    if (verdict == Verdict::Best)
        return Comment{verdict, adviser.reasonFor(position, move, spent), stakes};
    const auto better = adviser.anyBestMove(position, valueToKeep(position, stakes), limits);
    if (!better)
        return std::nullopt;
    return commentOnLoss(adviser, position, move, *better, stakes, spent);
}

Comment withFullReasons(const Adviser& adviser, const Position& position, Move move, Comment withVerdict,
                        SearchLimits& limits) {
    if (!withVerdict.stakes || !withVerdict.isProved())
        return withVerdict;
    if (!withVerdict.better) {
        withVerdict.reason = reasonFor(adviser, position, move, limits);
        return withVerdict;
    }
    const Stakes stakes = *withVerdict.stakes;
    const auto plainest = limits.upTo(
        limits.share(0.3), [&] { return adviser.bestMove(position, valueToKeep(position, stakes), limits); });
    return commentOnLoss(adviser, position, move, plainest.value_or(withVerdict.better->move), stakes,
                         limits);
}

} // namespace puntigato::coach
