#include "engine/coach/stages.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/dots/dots_reasons.h"
#include "engine/coach/dots/effect.h"
#include "engine/coach/dots/tactics.h"

namespace puntigato::coach {
namespace {

Stage stageOf(Fault fault) {
    switch (fault) {
    case Fault::LargerGift: return Stage::Chains;
    case Fault::TookTooMany:
    case Fault::CostlyControl:
    case Fault::PairFromEnd:
    case Fault::LeftChoice:
    case Fault::ChainBeforeLoop: return Stage::Control;
    default: return fault < Fault::NeedlessHandback ? Stage::Boxes : Stage::Counting;
    }
}

/// Rewrites the reason for `line` with only the ideas that are known at `stage`. If the line gives away extra
/// boxes for a purpose that the listener has not learnt, its idea becomes the general `Idea::Give`.
Reason reasonAtStage(Stage stage, const DotsPosition& board, Move line, Reason reason) {
    if (stageOf(reason.idea) > stage)
        reason = reasonWithoutSearch(board, line);
    if (stageOf(reason.idea) > stage) {
        const bool isLeast = std::ssize(reason.places) == candidateLinesOf(board).front().gift;
        reason = {isLeast ? Idea::ShortestChain : Idea::Give, reason.places, {}, reason.shape};
    }
    if (stage < Stage::Counting)
        reason.contrast.reset();
    return reason;
}

/// The line's slip, if a listener at `stage` can see it with no search.
std::optional<Slip> slipVisibleAtStage(Stage stage, const DotsPosition& board, Move line) {
    if (stage < Stage::Control && handsBack(board, line))
        return Slip{Fault::LeftBoxes, offeredBoxesOf(board).boxes};
    const auto slip = obviousSlipOf(board, line);
    return slip && stageOf(slip->fault) <= stage ? slip : std::nullopt;
}

/// Whether the listener can tell that the mover has lost already. Below `Stage::Control` only the score
/// counts, since a beginner's opponents make mistakes too.
bool listenerSeesGameAsLost(Stage stage, const DotsPosition& board, const MoveComment& comment) {
    if (stage >= Stage::Control)
        return comment.marginChange && comment.marginChange->before.sign < 0;
    return board.seatCount() == 2 && board.moversLead() + board.openBoxes() < 0;
}

/// Whether the line separates two chains that are joined again later in `ending`.
bool isSeparationUndone(const LineEffect& effect, const Ending& ending) {
    return effect.kind == LineEffect::Kind::Separates &&
           std::ranges::any_of(ending.openedChains, [&](const OpenedChain& openedChain) {
               return std::ranges::all_of(
                   effect.boxes, [&](int box) { return std::ranges::binary_search(openedChain.boxes, box); });
           });
}

/// Whether the coach should describe the better move instead of the move that was played. It should if the
/// better move is a sacrifice. It should also if the better move forms, joins or separates chains of three or
/// more boxes in all, and the played line does nothing of the kind.
bool isAboutBetterMove(const MoveComment& comment, const LineEffect& played) {
    if (!comment.slip || !comment.better)
        return false;
    const LineEffect& missed = comment.better->wordingContext.effect;
    const ContrastPtr& contrast = comment.slip->contrast;
    return comment.better->isSacrifice() ||
           (played.affectsNoLongChain() && comment.slip->fault != Fault::WorseEnding &&
            missed.kind > LineEffect::Kind::Gives && !missed.affectsNoLongChain() &&
            !(contrast && isSeparationUndone(missed, contrast->better)));
}

std::optional<bool> moverWantsEvenOn(const DotsPosition& board) {
    const auto count = chainSurveyOf(board).count;
    return count && count->state == LongChainCount::State::Open
               ? std::optional(count->seatWantingEven == board.turn())
               : std::nullopt;
}

std::vector<ChainOrLoop> chainsAffectedBy(const DotsPosition& board, Move line, const LineEffect& effect) {
    return chainsAndLoopsAmong(
        effect.kind > LineEffect::Kind::Gives ? board.after(line)->as<DotsPosition>() : board, effect.boxes);
}

} // namespace

Stage stageOf(Idea idea) {
    switch (idea) {
    case Idea::TakeAll:
    case Idea::LeaveTwo:
    case Idea::LeaveFour:
    case Idea::OpenPair:
    case Idea::OpenLoop: return Stage::Control;
    case Idea::WinControl:
    case Idea::Sacrifice:
    case Idea::Give: return Stage::Counting;
    default: return Stage::Boxes;
    }
}

Stage stageNeededForHint(const Hint& hint) {
    constexpr std::array plainToSee{Idea::TakeAll, Idea::OpenPair, Idea::WinControl};
    return std::ranges::count(plainToSee, hint.reason.idea) > 0 ? Stage::Boxes : stageOf(hint.reason.idea);
}

Stage stageNeededForSlip(const MoveComment& comment) {
    if (!comment.slip)
        return Stage::Boxes;
    if (comment.better && comment.better->isSacrifice())
        return Stage::Counting;
    return comment.missesLoop() ? Stage::Control : stageOf(comment.slip->fault);
}

Hint fittedToStage(const Position& position, Hint hint, Stage stage) {
    const auto* board = dynamic_cast<const DotsPosition*>(&position);
    if (!board)
        return hint;
    if (stageOf(hint.reason.idea) > stage) {
        hint.certainty = Certainty::RuleOfThumb;
        if (reasonAtStage(stage, *board, hint.move, hint.reason).idea == Idea::Give)
            hint.move = candidateLinesOf(*board).front().line;
    }
    hint.reason = reasonAtStage(stage, *board, hint.move, hint.reason);
    if (stage < Stage::Counting)
        hint.longChainCount.reset();
    const LineEffect effect = effectOf(*board, hint.move);
    hint.wordingContext = {stage, effect};
    if (hint.shapesChains() || effect.kind == LineEffect::Kind::Takes ||
        effect.kind == LineEffect::Kind::Gives)
        hint.wordingContext.numberedChains = chainsAffectedBy(*board, hint.move, effect);
    return hint;
}

MoveComment fittedToStage(const Position& position, Move move, MoveComment comment, Stage stage) {
    const auto* board = dynamic_cast<const DotsPosition*>(&position);
    if (!board)
        return comment;
    const Control control = comment.reason.control;
    const bool isBeyond = stageNeededForSlip(comment) > stage;
    const bool isUnjudged = !comment.better && comment.verdict != Verdict::Best;
    if (isBeyond || (isUnjudged && stage < Stage::Counting)) {
        const Move plain = candidateLinesOf(*board).front().line;
        comment.reason = reasonWithoutSearch(*board, move);
        // If the best move is a sacrifice, report no slip: the rule-of-thumb move may be no better than the
        // move that was played.
        const bool shouldGive = comment.better && comment.better->isSacrifice();
        comment.slip = shouldGive ? std::nullopt : slipVisibleAtStage(stage, *board, move);
        comment.better =
            comment.slip
                ? std::optional(Hint{plain, reasonWithoutSearch(*board, plain), Certainty::RuleOfThumb})
                : std::nullopt;
    }
    // If the move has a proved slip, `comment.reason` describes the better move and not `move`. It must then
    // not be rewritten for `move`.
    if (!comment.slip || !comment.isProved())
        comment.reason = reasonAtStage(stage, *board, move, comment.reason);
    comment.reason.control = control;
    if (comment.better)
        comment.better = fittedToStage(position, *comment.better, stage);
    if (comment.slip && stage < Stage::Counting)
        comment.slip->contrast.reset();
    const LineEffect effect = effectOf(*board, move);
    comment.wordingContext = {stage,
                              effect,
                              chainsAffectedBy(*board, move, effect),
                              moverWantsEvenOn(*board),
                              isAboutBetterMove(comment, effect),
                              listenerSeesGameAsLost(stage, *board, comment)};
    if (comment.better && comment.wordingContext.isAboutBetterMove)
        comment.wordingContext.numberedChains =
            chainsAffectedBy(*board, comment.better->move, comment.better->wordingContext.effect);
    else if (comment.slip && comment.slip->fault < Fault::LostControl)
        comment.wordingContext.numberedChains = chainsAndLoopsAmong(*board, comment.slip->places);
    else if (effect.affectsNoLongChain())
        comment.wordingContext.numberedChains.clear();
    return comment;
}

Review fittedToStage(const GameRecord& record, Review review, Stage stage) {
    constexpr std::size_t minSafeLinesToExcuseGift = 10;
    for (int ply = 0; MoveComment & comment : review.comments) {
        const Position& position = *record.positionAfter(ply);
        const Move move = record.plies()[ply++].move;
        comment = fittedToStage(position, move, comment, stage);
        const auto* board = dynamic_cast<const DotsPosition*>(&position);
        if (board && stage > Stage::Boxes && comment.slip && comment.verdict == Verdict::Unknown &&
            comment.slip->fault != Fault::LostControl && comment.wordingContext.effect.boxes.size() == 1 &&
            chainSurveyOf(*board).safeLines.size() >= minSafeLinesToExcuseGift) {
            comment.slip.reset();
            comment.better.reset();
        }
    }
    return review;
}

StagedReview::StagedReview(const GameRecord& record, Review review) : m_original(std::move(review)) {
    for (const Stage stage : allStages)
        m_fitted.at(indexOf(stage)) = fittedToStage(record, m_original, stage);
}

} // namespace puntigato::coach
