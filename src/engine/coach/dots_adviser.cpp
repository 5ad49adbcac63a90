#include "engine/coach/dots_adviser.h"

#include "engine/coach/chains.h"
#include "engine/coach/tactics.h"

namespace puntigato::coach {
namespace {

bool hasValues(const Position& position) {
    return position.seatCount() == 2;
}

/// Where the mover has taken every box that is right whatever comes next.
DotsPosition afterSureCaptures(DotsPosition board) {
    while (const auto line = haulOf(board).offer.sureCapture)
        board = board.after(*line)->as<DotsPosition>();
    return board;
}

Reason reasonAbout(const DotsPosition& board, Idea idea, const Places& boxes) {
    return {idea, boxes, {}, shapeOf(board, boxes)};
}

/// For boxes on offer, of which the last could be handed back, in a turn that begins with this line.
Reason reasonToChoose(const DotsPosition& board, Move line, bool leaves) {
    const Haul haul = haulOf(board);
    if (!leaves)
        return reasonAbout(board, haul.size() == board.openBoxes() ? Idea::TakeBox : Idea::TakeAll,
                           haul.boxes);
    Reason reason = reasonAbout(board, haul.declinable() == 2 ? Idea::LeaveTwo : Idea::LeaveFour, haul.boxes);
    const PositionPtr next = board.after(line);
    reason.spared =
        haulOf(afterSureCaptures(closesBox(board, line) ? next->as<DotsPosition>() : board)).boxes;
    return reason;
}

/// What the line does, with no claim that needs a search.
Reason plainReason(const DotsPosition& board, Move line) {
    if (closesBox(board, line))
        return reasonAbout(board, Idea::TakeBox, haulOf(board).boxes);
    if (hasValues(board) && handsBack(board, line))
        return reasonToChoose(board, line, true);
    const Haul gift = haulAfter(board, line);
    if (gift.size() == 0) {
        Reason reason{Idea::SafeLine};
        for (const dots::Box box : board.lattice().boxesBeside(line))
            if (box != dots::outside)
                reason.places.push_back(box);
        return reason;
    }
    Reason reason = reasonAbout(board, Idea::Give, gift.boxes);
    const int least = optionsOf(board).front().gift;
    const bool splitsPair =
        gift.size() == 2 && gift.declinable() == 0 && reason.shape == Shape::Chain && hasValues(board);
    if (gift.size() == least)
        reason.idea = splitsPair ? Idea::OpenPair : Idea::ShortestChain;
    else if (least > 0 && reason.shape == Shape::Loop && hasValues(board))
        reason.idea = Idea::OpenLoop;
    return reason;
}

Hint plainHint(const DotsPosition& board) {
    const Move line = optionsOf(board).front().line;
    return {line, plainReason(board, line), hasValues(board) ? Footing::Guess : Footing::Tactics};
}

} // namespace

bool DotsAdviser::knows(const Position& position) const {
    return dynamic_cast<const DotsPosition*>(&position) != nullptr;
}

std::optional<int> DotsAdviser::value(const Position& position, SearchLimits& limits) const {
    return hasValues(position) ? m_appraiser.value(position.as<DotsPosition>(), limits) : std::nullopt;
}

std::optional<int> DotsAdviser::estimate(const Position& position, SearchLimits& limits) const {
    if (!hasValues(position) || position.isOver())
        return value(position, limits);
    const auto& board = position.as<DotsPosition>();
    const auto margin = limits.isSpent() ? std::nullopt : m_appraiser.guess(board, limits).margin;
    return margin.value_or(haulOf(board).size());
}

// To refute a move can cost far more than the proof did, so none is dwelt on while others wait.
std::optional<Move> DotsAdviser::bestMove(const Position& position, int value, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    std::vector<Option> open = optionsOf(board);
    for (std::int64_t nodes = 20'000; open.size() > 1 && !limits.isSpent(); nodes *= 4) {
        for (auto option = open.begin(); option != open.end();) {
            std::optional<bool> achieves;
            limits.within(limits.after(nodes),
                          [&] { achieves = m_appraiser.achieves(board, option->line, value, limits); });
            if (achieves == true)
                return option->line;
            option = achieves.has_value() ? open.erase(option) : option + 1;
        }
    }
    return open.size() == 1 ? std::optional(open.front().line) : std::nullopt;
}

Hint DotsAdviser::hint(const Position& position, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    return hasValues(board) ? hintForTwo(board, limits) : plainHint(board);
}

Hint DotsAdviser::hintForTwo(const DotsPosition& board, SearchLimits& limits) const {
    const DotsPosition crux = afterSureCaptures(board);
    Analysis analysis{offBoard, 0, true};
    if (!crux.isOver()) {
        analysis = {optionsOf(crux).front().line};
        limits.within(limits.share(0.8), [&] { analysis = m_appraiser.guess(crux, limits); });
    }
    const Haul haul = haulOf(board);
    Hint hint = plainHint(board);
    if (analysis.exact && analysis.margin) {
        hint.footing = Footing::Proof;
        hint.value = board.openBoxes() - crux.openBoxes() + *analysis.margin;
        if (!crux.isOver())
            limits.within(limits.share(0.5), [&] {
                analysis.move = bestMove(crux, *analysis.margin, limits).value_or(analysis.move);
            });
    }
    if (crux.openBoxes() == board.openBoxes())
        hint.move = analysis.move;
    if (haul.declinable() > 0)
        hint.reason = reasonToChoose(board, hint.move, !closesBox(crux, analysis.move));
    else if (haul.size() == 0)
        hint.reason = reasonToDraw(board, hint.move, limits);
    else
        hint.footing = Footing::Proof; // A box that cannot be handed back is always worth taking.
    return hint;
}

Reason DotsAdviser::reasonFor(const Position& position, Move move, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    if (!hasValues(board))
        return plainReason(board, move);
    if (!closesBox(board, move))
        return reasonToDraw(board, move, limits);
    if (haulOf(board).declinable() > 0) {
        const DotsPosition crux = afterSureCaptures(board);
        if (const auto best = value(crux, limits))
            if (const auto takes = m_appraiser.achieves(crux, optionsOf(crux).front().line, *best, limits))
                return reasonToChoose(board, move, !*takes);
    }
    return plainReason(board, move);
}

Reason DotsAdviser::reasonToDraw(const DotsPosition& board, Move line, SearchLimits& limits) const {
    Reason reason = plainReason(board, line);
    const bool isSafe = reason.idea == Idea::SafeLine;
    if ((!isSafe && reason.idea != Idea::Give) || haulOf(board).size() > 0 || !winsCount(board, line, limits))
        return reason;
    const std::vector<Option> options = optionsOf(board);
    if (isSafe) {
        if (std::ranges::any_of(options, [&](Option other) {
                return other.gift == 0 && losesControl(board, other.line, limits);
            }))
            reason.idea = Idea::WinControl;
    } else if (std::ranges::none_of(options, [&](Option other) {
                   return other.gift < std::ssize(reason.places) &&
                          m_appraiser.winsControl(board, other.line, limits) == true;
               })) {
        reason.idea = Idea::Sacrifice;
    }
    return reason;
}

Slip DotsAdviser::slipOf(const Position& position, Move move, Move better, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    if (closesBox(board, move))
        return {Fault::TookTooMany, haulOf(afterSureCaptures(board)).boxes};
    const Haul gift = haulAfter(board, move);
    if (handsBack(board, move))
        return {Fault::CostlyControl, gift.boxes};
    if (closesBox(board, better))
        return {Fault::LeftBoxes, haulOf(board).boxes};
    if (handsBack(board, better))
        return {gift.declinable() > 0 ? Fault::LostControl : Fault::WorseEnding, gift.boxes};
    const Haul least = haulAfter(board, better);
    if (gift.size() > least.size())
        return {least.size() == 0 ? Fault::NeedlessGift : Fault::LargerGift, gift.boxes};
    if (gift.size() == 2 && gift.declinable() == 2)
        return {Fault::PairFromEnd, gift.boxes};
    const bool flips = winsCount(board, better, limits) && losesControl(board, move, limits);
    return {flips ? Fault::LostControl : Fault::WorseEnding, gift.boxes};
}

Comment DotsAdviser::glance(const Position& position, Move move, SearchLimits& limits) const {
    const auto& board = position.as<DotsPosition>();
    Comment comment{Verdict::Unknown, plainReason(board, move)};
    const Haul haul = haulOf(board);
    if (hasValues(board) && closesBox(board, move) &&
        haulAfter(board, move).declinable() == haul.declinable())
        comment.verdict = Verdict::Best; // It leaves the same choice and the same board.

    if (hasValues(board) && haul.size() == 0 && !limits.isSpent()) {
        comment.reason = reasonToDraw(board, move, limits);
        if (comment.reason.idea == Idea::Sacrifice)
            return comment;
    }
    comment.slip = needlessGift(board, move);
    if (comment.slip) {
        comment.better = plainHint(board);
    } else if (hasValues(board) && haul.size() == 0 && losesControl(board, move, limits)) {
        for (const Option option : optionsOf(board)) {
            if (winsCount(board, option.line, limits)) {
                comment.slip = {Fault::LostControl, haulAfter(board, move).boxes};
                comment.better = {option.line, reasonToDraw(board, option.line, limits), Footing::Guess};
                break;
            }
        }
    }
    return comment;
}

bool DotsAdviser::winsCount(const DotsPosition& board, Move line, SearchLimits& limits) const {
    return !limits.isSpent() &&
           std::ranges::any_of(surveyOf(board.after(line)->as<DotsPosition>()).runs, &Run::isLong) &&
           m_appraiser.winsControl(board, line, limits) == true;
}

bool DotsAdviser::losesControl(const DotsPosition& board, Move line, SearchLimits& limits) const {
    return !limits.isSpent() && m_appraiser.winsControl(board, line, limits) == false;
}

} // namespace puntigato::coach
