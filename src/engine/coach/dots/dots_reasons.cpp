#include "engine/coach/dots/dots_reasons.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/dots_contrast.h"
#include "engine/coach/dots/tactics.h"

namespace puntigato::coach {
namespace {

Reason makeReason(const DotsPosition& board, Idea idea, const Places& boxes) {
    return {idea, boxes, {}, shapeOf(board, boxes)};
}

Reason reasonToHandBack(const DotsPosition& board, Move line) {
    const OfferedBoxes offeredBoxes = offeredBoxesOf(board);
    Reason reason = makeReason(board, offeredBoxes.handBackCount() == 2 ? Idea::LeaveTwo : Idea::LeaveFour,
                               offeredBoxes.boxes);
    const PositionPtr next = board.after(line);
    reason.handedBack =
        offeredBoxesOf(afterSureCaptures(closesBox(board, line) ? next->as<DotsPosition>() : board)).boxes;
    return reason;
}

/// Whether the gift is a chain of two that was opened in the middle, so that it cannot be handed back.
bool splitsPair(const DotsPosition& board, const OfferedBoxes& gift) {
    return gift.size() == 2 && gift.handBackCount() == 0 && shapeOf(board, gift.boxes) == BoxesShape::Chain;
}

Reason reasonToGive(const DotsPosition& board, const OfferedBoxes& gift) {
    Reason reason = makeReason(board, Idea::Give, gift.boxes);
    const std::vector<CandidateLine> options = candidateLinesOf(board);
    const bool forTwo = board.seatCount() == 2;
    const auto opensNoLongerChain = [&](CandidateLine other) {
        return other.gift <= gift.size() && offeredBoxesAfter(board, other.line).handBackCount() != 4;
    };
    if (forTwo && reason.shape == BoxesShape::Loop && options.front().gift > 0 &&
        (gift.size() > options.front().gift || std::ranges::any_of(options, opensNoLongerChain)))
        reason.idea = Idea::OpenLoop;
    else if (gift.size() == options.front().gift)
        reason.idea = forTwo && splitsPair(board, gift) ? Idea::OpenPair : Idea::ShortestChain;
    return reason;
}

/// The slip of a line that does the wrong thing with the boxes on offer: it takes them when it should hand
/// them back, or leaves them when it should take them, or hands them back badly. Empty if the line is not
/// found to do any of these.
std::optional<Slip> slipAboutOfferedBoxes(const DotsEvaluator& evaluator, const DotsPosition& board,
                                          Move line, Move better, SearchLimits& limits) {
    if (closesBox(board, line)) {
        const DotsPosition emptied = afterSureCaptures(board.after(line)->as<DotsPosition>());
        return Slip{.fault = Fault::TookTooMany,
                    .places = offeredBoxesOf(afterSureCaptures(board)).boxes,
                    .control = controlIfLongChainAfter(evaluator, board, line, limits),
                    .nextGift = emptied.isOver() ? 0 : candidateLinesOf(emptied).front().gift};
    }
    const OfferedBoxes gift = offeredBoxesAfter(board, line);
    if (handsBack(board, line)) {
        const Control control = controlIfLongChainAfter(evaluator, board, line, limits);
        if (control != Control::Unknown)
            return Slip{control == Control::Mover ? Fault::CostlyControl : Fault::NeedlessHandback,
                        gift.boxes};
    }
    const OfferedBoxes left = offeredBoxesOf(board);
    const int extraGift = gift.size() - left.size();
    if (closesBox(board, better))
        return Slip{.fault = Fault::LeftBoxes, .places = left.boxes, .extraGift = extraGift};
    if (handsBack(board, better) && gift.handBackCount() > 0)
        return Slip{.fault = Fault::LeftChoice, .places = gift.boxes, .extraGift = extraGift};
    return std::nullopt;
}

/// Whether `gift` is a chain of two opened from an end, where opening that chain in the middle would have
/// lost nothing.
bool shouldSplitPair(const DotsEvaluator& evaluator, const DotsPosition& board, const OfferedBoxes& gift,
                     Move better, SearchLimits& limits) {
    if (gift.size() != 2 || gift.handBackCount() != 2 || !splitsPair(board, offeredBoxesAfter(board, better)))
        return false;
    const auto value = evaluator.value(board, limits);
    return value && evaluator.lineGainsAtLeast(
                        board, gift.offer.choice.value_or(dots::Offer::HandBackChoice{}).takingLine, *value,
                        limits) == true;
}

} // namespace

Reason reasonWithoutSearch(const DotsPosition& board, Move line) {
    if (closesBox(board, line))
        return makeReason(board, Idea::TakeBox, offeredBoxesOf(board).boxes);
    if (board.seatCount() == 2 && handsBack(board, line))
        return reasonToHandBack(board, line);
    if (const OfferedBoxes gift = offeredBoxesAfter(board, line); gift.size() > 0)
        return reasonToGive(board, gift);
    Reason reason{Idea::SafeLine};
    for (const dots::Box box : board.lattice().boxesBeside(line))
        if (box != dots::outside)
            reason.places.push_back(box);
    return reason;
}

Control controlIfLongChainAfter(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                                SearchLimits& limits) {
    return !limits.isSpent() && chainSurveyOf(board.after(line)->as<DotsPosition>()).hasLongChainOrLoop()
               ? evaluator.controlAfter(board, line, limits)
               : Control::Unknown;
}

Reason reasonForNonCapture(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                           SearchLimits& limits) {
    Reason reason = reasonWithoutSearch(board, line);
    reason.control = controlIfLongChainAfter(evaluator, board, line, limits);
    const bool isSafe = reason.idea == Idea::SafeLine;
    if ((!isSafe && reason.idea != Idea::Give) || offeredBoxesOf(board).size() > 0 ||
        reason.control != Control::Mover)
        return reason;
    const std::vector<CandidateLine> options = candidateLinesOf(board);
    const auto isPlainestAndLoses = [&](CandidateLine other) {
        return other.gift == options.front().gift && !limits.isSpent() &&
               evaluator.controlAfter(board, other.line, limits) == Control::Opponent;
    };
    if (isSafe && std::ranges::any_of(options, isPlainestAndLoses))
        reason.idea = Idea::WinControl;
    if (!isSafe && std::ranges::all_of(options, [&](CandidateLine other) {
            return other.gift > options.front().gift || isPlainestAndLoses(other);
        }))
        reason.idea = Idea::Sacrifice;
    return reason;
}

Reason reasonToTakeOrHandBack(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                              bool turnHandsBack, SearchLimits& limits) {
    const OfferedBoxes offeredBoxes = offeredBoxesOf(board);
    Reason reason =
        turnHandsBack
            ? reasonToHandBack(board, line)
            : makeReason(board, offeredBoxes.size() == board.openBoxes() ? Idea::TakeBox : Idea::TakeAll,
                         offeredBoxes.boxes);
    // Exactly one of the two options, handing back and taking all, keeps control. So it is enough to search
    // the position after handing back: taking all has the opposite outcome.
    const DotsPosition afterCaptures = afterSureCaptures(board);
    if (const Control ifLeft = controlIfLongChainAfter(evaluator, afterCaptures,
                                                       candidateLinesOf(afterCaptures).back().line, limits);
        ifLeft != Control::Unknown)
        reason.control = (ifLeft == Control::Mover) == turnHandsBack ? Control::Mover : Control::Opponent;
    return reason;
}

Slip slipOfLine(const DotsEvaluator& evaluator, const DotsPosition& board, Move line, Move better, int loss,
                SearchLimits& limits) {
    if (const auto slip = slipAboutOfferedBoxes(evaluator, board, line, better, limits))
        return *slip;
    const OfferedBoxes gift = offeredBoxesAfter(board, line);
    const OfferedBoxes smallestGift = offeredBoxesAfter(board, better);
    Slip slip{Fault::WorseEnding, gift.boxes};
    if (gift.size() > 0)
        slip.shape = shapeOf(board, gift.boxes);
    if (const int extra = gift.size() - smallestGift.size(); extra > 0) {
        slip.fault = smallestGift.size() == 0 ? Fault::NeedlessGift : Fault::LargerGift;
        if (loss <= 2 * extra || (gift.size() > 2 && smallestGift.size() <= 2))
            return slip;
    } else if (shouldSplitPair(evaluator, board, gift, better, limits)) {
        return {Fault::PairFromEnd, gift.boxes};
    }
    const bool flips = slip.fault == Fault::WorseEnding &&
                       controlIfLongChainAfter(evaluator, board, better, limits) == Control::Mover &&
                       evaluator.controlAfter(board, line, limits) == Control::Opponent;
    slip.contrast = playOutBoth(evaluator, board, line, better, limits);
    if (slip.fault == Fault::WorseEnding && (slip.contrast || flips))
        slip.fault = slip.contrast ? slip.contrast->cause : Fault::LostControl;
    return slip;
}

} // namespace puntigato::coach
