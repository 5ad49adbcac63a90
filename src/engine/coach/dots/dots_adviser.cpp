#include "engine/coach/dots/dots_adviser.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/dots_contrast.h"
#include "engine/coach/dots/dots_reasons.h"
#include "engine/coach/dots/tactics.h"
#include "engine/dots/equivalent_lines.h"

namespace puntigato::coach {
namespace {

bool hasTwoSeats(const Position& position) {
    return position.seatCount() == 2;
}

/// A hint that needs no search: take a box, or else draw a safe line, or else give away the fewest boxes.
Hint ruleOfThumbHint(const DotsPosition& board) {
    const Move line = candidateLinesOf(board).front().line;
    return {line, reasonWithoutSearch(board, line),
            hasTwoSeats(board) ? Certainty::Guess : Certainty::RuleOfThumb};
}

} // namespace

bool DotsAdviser::handlesBoard(const Position& position) const {
    return dynamic_cast<const DotsPosition*>(&position) != nullptr;
}

std::optional<int> DotsAdviser::value(const Position& position, SearchLimits& limits) const {
    return hasTwoSeats(position) ? m_evaluator.value(position.as<DotsPosition>(), limits) : std::nullopt;
}

std::optional<bool> DotsAdviser::valueIsAtLeast(const Position& position, int value,
                                                SearchLimits& limits) const {
    return hasTwoSeats(position) ? m_evaluator.valueIsAtLeast(position.as<DotsPosition>(), value, limits)
                                 : std::nullopt;
}

std::optional<Outlook> DotsAdviser::estimateOutlook(const Position& position, SearchLimits& limits) const {
    return hasTwoSeats(position) ? m_evaluator.estimateOutlook(position.as<DotsPosition>(), limits)
                                 : Outlook();
}

Analysis DotsAdviser::likeliestBestMove(const Position& position, SearchLimits& limits) const {
    return m_evaluator.analyseAsMaster(position.as<DotsPosition>(), limits);
}

std::vector<std::vector<Move>> DotsAdviser::equivalentMoves(const Position& position) const {
    return dots::groupEquivalentLines(position.as<DotsPosition>());
}

std::optional<Move> DotsAdviser::simplestBestMove(const Position& position, int value,
                                                  SearchLimits& limits) const {
    constexpr std::int64_t nodesPerLine = 20'000;
    const auto& board = position.as<DotsPosition>();
    return m_evaluator.firstLineGainingAtLeast(board, linesOf(candidateLinesOf(board)), value, nodesPerLine,
                                               limits);
}

std::optional<Move> DotsAdviser::anyBestMove(const Position& position, int value,
                                             SearchLimits& limits) const {
    // Few nodes are enough. The caller has already proved `value`, and that search left a best move in the
    // transposition table.
    constexpr std::int64_t nodesPerLine = 16;
    const auto& board = position.as<DotsPosition>();
    return m_evaluator.firstLineGainingAtLeast(board, linesOf(candidateLinesOf(board)), value, nodesPerLine,
                                               limits);
}

Hint DotsAdviser::hint(const Position& position, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    return hasTwoSeats(board) ? hintForTwoSeats(board, limits) : ruleOfThumbHint(board);
}

Hint DotsAdviser::hintForTwoSeats(const DotsPosition& board, SearchLimits& limits) const {
    const DotsPosition afterCaptures = afterSureCaptures(board);
    Analysis analysis{offBoard, 0, true};
    if (!afterCaptures.isOver()) {
        analysis = {candidateLinesOf(afterCaptures).front().line};
        limits.runWithin(limits.shareOfRemaining(0.8),
                         [&] { analysis = m_evaluator.analyseAsMaster(afterCaptures, limits); });
    }
    const OfferedBoxes offeredBoxes = offeredBoxesOf(board);
    Hint hint = ruleOfThumbHint(board);
    if (analysis.exact && analysis.margin) {
        hint.certainty = Certainty::Proof;
        hint.value = board.openBoxes() - afterCaptures.openBoxes() + *analysis.margin;
        if (!afterCaptures.isOver())
            limits.runWithin(limits.shareOfRemaining(0.5), [&] {
                analysis.move =
                    simplestBestMove(afterCaptures, *analysis.margin, limits).value_or(analysis.move);
            });
    }
    if (afterCaptures.openBoxes() == board.openBoxes())
        hint.move = analysis.move;
    if (offeredBoxes.handBackCount() > 0) {
        hint.reason = reasonToTakeOrHandBack(m_evaluator, board, hint.move,
                                             !closesBox(afterCaptures, analysis.move), limits);
    } else if (offeredBoxes.size() > 0) {
        hint.certainty = Certainty::Proof; // A box that cannot be handed back is always worth taking.
    } else {
        hint.reason = reasonForNonCapture(m_evaluator, board, hint.move, limits);
        if (candidateLinesOf(board).front().gift == 0)
            hint.longChainCount = countLongChains(board, limits);
        if (hint.longChainCount && hint.reason.control == Control::Mover)
            hint.longChainCount->controller = board.turn();
        if (hint.value)
            hint.reason.contrast = contrastWithWorseMove(board, hint.move, limits);
    }
    return hint;
}

Reason DotsAdviser::reasonFor(const Position& position, Move move, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    if (!hasTwoSeats(board))
        return reasonWithoutSearch(board, move);
    if (!closesBox(board, move))
        return reasonForNonCapture(m_evaluator, board, move, limits);
    if (offeredBoxesOf(board).handBackCount() > 0) {
        const DotsPosition afterCaptures = afterSureCaptures(board);
        if (const auto best = value(afterCaptures, limits))
            if (const auto takes = m_evaluator.lineGainsAtLeast(
                    afterCaptures, candidateLinesOf(afterCaptures).front().line, *best, limits))
                return reasonToTakeOrHandBack(m_evaluator, board, move, !*takes, limits);
    }
    return reasonWithoutSearch(board, move);
}

// This compares `move` with up to three worse lines, and stops at the first comparison that finds a simple
// cause for the difference. Lines that lose control are tried first, since they make the clearest contrast.
ContrastPtr DotsAdviser::contrastWithWorseMove(const Position& position, Move move,
                                               SearchLimits& limits) const {
    constexpr int maxWorseLinesToTry = 3;
    const auto& board = position.as<DotsPosition>();
    const auto best = offeredBoxesOf(board).size() == 0 ? value(board, limits) : std::nullopt;
    if (!best)
        return nullptr;
    std::vector<CandidateLine> others = candidateLinesOf(board);
    std::erase_if(others, [gift = offeredBoxesAfter(board, move).size()](CandidateLine other) {
        return other.gift > gift;
    });
    if (controlIfLongChainAfter(m_evaluator, board, move, limits) == Control::Mover)
        std::ranges::stable_partition(others, [&](CandidateLine other) {
            return m_evaluator.controlAfter(board, other.line, limits) == Control::Opponent;
        });
    ContrastPtr found;
    for (int tries = 0; const CandidateLine other : others) {
        if (m_evaluator.lineGainsAtLeast(board, other.line, *best, limits) != false)
            continue;
        if (const ContrastPtr contrast = playOutBoth(m_evaluator, board, other.line, move, limits))
            found = contrast;
        if (++tries == maxWorseLinesToTry || (found && found->cause != Fault::WorseEnding))
            break;
    }
    return found;
}

Slip DotsAdviser::slipOf(const Position& position, Move move, Move better, int loss,
                         SearchLimits& limits) const {
    return slipOfLine(m_evaluator, position.as<DotsPosition>(), move, better, loss, limits);
}

ContrastPtr DotsAdviser::contrast(const Position& position, Move move, Move better,
                                  SearchLimits& limits) const {
    return hasTwoSeats(position) ? playOutBoth(m_evaluator, position.as<DotsPosition>(), move, better, limits)
                                 : nullptr;
}

std::optional<LongChainCount> DotsAdviser::countLongChains(const Position& position,
                                                           SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    ChainSurvey survey = chainSurveyOf(board);
    if (survey.count && survey.count->state == LongChainCount::State::Open && survey.hasLongChainOrLoop())
        if (const auto has = m_evaluator.hasControl(board, limits))
            survey.count->controller = *has ? board.turn() : 1 - board.turn();
    return survey.count;
}

MoveComment DotsAdviser::quickComment(const Position& position, Move move, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    MoveComment comment{Verdict::Unknown, reasonWithoutSearch(board, move), {}, obviousSlipOf(board, move)};
    if (comment.slip)
        comment.better = ruleOfThumbHint(board);
    if (!hasTwoSeats(board))
        return comment;
    const OfferedBoxes offeredBoxes = offeredBoxesOf(board);
    if (closesBox(board, move) &&
        offeredBoxesAfter(board, move).handBackCount() == offeredBoxes.handBackCount())
        // A capture is always a best move if it does not change whether the mover can hand boxes back.
        comment.verdict = Verdict::Best;
    if (offeredBoxes.size() > 0 || limits.isSpent())
        return comment;

    comment.reason = reasonForNonCapture(m_evaluator, board, move, limits);
    const Control after = m_evaluator.controlAfter(board, move, limits);
    // Giving boxes away may be a deliberate sacrifice, so report no slip in two cases. In the first, the move
    // wins control. In the second, the mover has lost control already, and the gift may force the opponent to
    // hand back more boxes later.
    if (after == Control::Mover || (comment.slip && m_evaluator.hasControl(board, limits) == false))
        return {Verdict::Unknown, comment.reason};
    if (comment.slip || after != Control::Opponent)
        return comment;
    for (const CandidateLine option : candidateLinesOf(board)) {
        if (controlIfLongChainAfter(m_evaluator, board, option.line, limits) == Control::Mover) {
            comment.slip = {Fault::LostControl, offeredBoxesAfter(board, move).boxes};
            comment.better = {option.line, reasonForNonCapture(m_evaluator, board, option.line, limits),
                              Certainty::Guess};
            break;
        }
    }
    return comment;
}

} // namespace puntigato::coach
