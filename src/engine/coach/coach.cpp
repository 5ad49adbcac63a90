#include "engine/coach/coach.h"

#include "engine/coach/core/tuning.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/dots/dots_adviser.h"
#include "engine/coach/grid/grid_adviser.h"
#include "engine/coach/review/backward_pass.h"
#include "engine/coach/review/weighing.h"

#include <stdexcept>

namespace puntigato::coach {

Coach::Coach() {
    m_advisers.push_back(makeGridAdviser());
    m_advisers.push_back(std::make_unique<DotsAdviser>());
}

Coach::~Coach() = default;

Hint Coach::hint(const Position& position, const Budget& budget) const {
    SearchLimits limits(budget);
    return adviserFor(position).hint(position, limits);
}

MoveComment Coach::judgeMove(const Position& position, Move move, const Budget& budget) const {
    const Adviser& adviser = adviserFor(position);
    SearchLimits limits(budget);
    const PositionPtr next = position.after(move);
    std::optional<Margin> before;
    std::optional<Margin> after;
    limits.runWithin(limits.shareOfRemaining(0.6), [&] {
        after = adviser.provedResult(*next, 0, limits);
        before = adviser.provedResult(position, 0, limits);
        if (const auto exact = adviser.margin(*next, limits))
            after = exact;
        if (const auto exact = adviser.margin(position, limits))
            before = exact;
    });
    std::optional<MoveComment> comment;
    if (before && after) {
        SearchLimits spent({0}, nullptr);
        comment = commentWithVerdict(adviser, position, move, adviser.quickComment(position, move, spent),
                                     marginChangeOf(position, move, *before, *after), limits);
    }
    if (!comment || !comment->isProved()) {
        MoveComment unprovedComment = adviser.quickComment(position, move, limits);
        unprovedComment.marginChange = comment ? comment->marginChange : std::nullopt;
        return unprovedComment;
    }
    MoveComment judged = withFullReasons(adviser, position, move, *comment, limits);
    if (!judged.slip)
        judged.reason.contrast = adviser.contrastWithWorseMove(position, move, limits);
    return judged;
}

ContrastPtr Coach::contrast(const Position& position, Move move, Move better, const Budget& budget) const {
    SearchLimits limits(budget);
    if (auto proved = limits.answerWithin(limits.shareOfRemaining(0.8), [&] {
            return adviserFor(position).contrast(position, move, better, limits);
        }))
        return proved;
    const auto endingAfter = [&](Move first) {
        Ending ending{limits.answerWithin(limits.shareOfRemaining(0.5),
                                          [&] { return playOut(position.after(first), limits); })};
        ending.line.insert(ending.line.begin(), first);
        return ending;
    };
    return std::make_shared<Contrast>(Contrast{endingAfter(move), endingAfter(better)});
}

std::optional<LongChainCount> Coach::countLongChains(const Position& position, const Budget& budget) const {
    SearchLimits limits(budget);
    return adviserFor(position).countLongChains(position, limits);
}

Ranking Coach::rank(const Position& position, const RankingOptions& options, SearchLimits& limits) const {
    return rankMoves(adviserFor(position), position, options, limits);
}

std::vector<Move> Coach::playOut(PositionPtr position, const Budget& budget) const {
    SearchLimits limits(budget);
    return playOut(std::move(position), limits);
}

std::vector<Move> Coach::playOut(PositionPtr position, SearchLimits& limits) const {
    const Adviser& adviser = adviserFor(*position);
    std::vector<Move> line;
    for (; !position->isOver(); position = position->after(line.back())) {
        const auto value = adviser.value(*position, limits);
        auto move = value ? adviser.simplestBestMove(*position, *value, limits) : std::nullopt;
        if (!move) {
            move = adviser.hint(*position, limits).move;
            if (position->after(*move)->turn() != position->turn())
                break;
        }
        line.push_back(*move);
    }
    return line;
}

Review Coach::review(const GameRecord& record, const Budget& budget,
                     const std::function<void(const Review&)>& progress) const {
    SearchLimits limits(budget);
    using namespace tuning::review;
    BackwardPass pass(adviserFor(*record.position()), record, {}, progress);
    pass.addQuickComments();
    limits.runWithin(limits.shareOfRemaining(budgetShareForProofs), [&] { pass.prove(limits); });
    limits.runWithin(limits.shareOfRemaining(budgetShareForExplanations), [&] { pass.explain(limits); });
    limits.runWithin(limits.shareOfRemaining(budgetShareForEstimates), [&] { pass.estimate(limits); });
    limits.runWithin(limits.shareOfRemaining(budgetShareForSacrifices), [&] { pass.recheckGifts(limits); });
    pass.finish(limits, budget.stop);
    return pass.review();
}

Review Coach::deepenReview(const GameRecord& record, Review review, const Budget& budget,
                           const std::function<void(const Review&)>& progress) const {
    SearchLimits limits(budget);
    BackwardPass pass(adviserFor(*record.position()), record, std::move(review), progress);
    limits.runWithin(limits.shareOfRemaining(tuning::review::budgetShareForDeeperProofs),
                     [&] { pass.prove(limits); });
    pass.explain(limits);
    return pass.review();
}

const Adviser& Coach::adviserFor(const Position& position) const {
    for (const auto& adviser : m_advisers)
        if (adviser->handlesBoard(position))
            return *adviser;
    throw std::logic_error("No adviser knows this kind of board");
}

} // namespace puntigato::coach
