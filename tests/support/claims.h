#pragma once

#include "engine/coach/advice.h"
#include "support/enumeration.h"

#include <utility>

namespace puntigato::test {

/// Checks what the coach says of a position of Puntito by playing it out under the rules alone.
class Claims {
public:
    /// Without `truth`, what only an enumeration can check is taken on trust.
    Claims(const Position& position, const Enumeration* truth)
        : m_board(position.as<DotsPosition>()), m_truth(truth), m_offered(falling(m_board)) {}

    static bool closes(const Position& position, Move line) {
        return position.after(line)->turn() == position.turn();
    }

    /// The boxes that a greedy mover would close.
    static coach::Places falling(const DotsPosition& start) {
        DotsPosition board = start;
        for (bool again = true; std::exchange(again, false);)
            for (const Move line : board.legalMoves())
                if (!board.lineOwner(line) && closes(board, line)) {
                    board = board.after(line)->as<DotsPosition>();
                    again = true;
                }
        coach::Places boxes;
        for (dots::Box box = 0; box < start.lattice().boxCount(); ++box)
            if (board.boxOwner(box) && !start.boxOwner(box))
                boxes.push_back(box);
        return boxes;
    }

    coach::Places giftOf(Move line) const { return falling(m_board.after(line)->as<DotsPosition>()); }

    bool hold(Move line, const coach::Reason& reason) const {
        using enum coach::Idea;
        const bool gives = !closes(m_board, line) && !reason.places.empty() && giftOf(line) == reason.places;
        const bool takes = closes(m_board, line) && reason.places == m_offered;
        const bool isSafe = !closes(m_board, line) && giftOf(line).empty();
        const bool isLeast = reason.places.size() == leastGift();
        if (reason.shape != coach::Shape::Scattered && !hasShape(reason.places, reason.shape))
            return false;
        switch (reason.idea) {
        case TakeBox: return takes;
        case TakeAll: return takes && (!m_truth || greedyWorth(m_board) == m_truth->value(m_board));
        case LeaveTwo: return reason.spared.size() == 2 && leaves(m_board, line, reason);
        case LeaveFour: return reason.spared.size() == 4 && leaves(m_board, line, reason);
        case SafeLine: return isSafe;
        case WinControl: return isSafe && winsControl(line) && !allWinControl(0);
        case ShortestChain: return gives && isLeast;
        case OpenPair:
            return gives && isLeast && reason.places.size() == 2 && liesBetween(line, reason.places);
        case OpenLoop: return gives && !isLeast && leastGift() > 0 && reason.shape == coach::Shape::Loop;
        case Sacrifice: return gives && !isLeast && winsControl(line);
        case Give: return gives && !isLeast;
        default: return false;
        }
    }

    bool hold(Move line, const coach::Slip& slip) const {
        using enum coach::Fault;
        const bool gives = !closes(m_board, line) && giftOf(line) == slip.places;
        switch (slip.fault) {
        case LeftBoxes: return !closes(m_board, line) && !m_offered.empty() && slip.places == m_offered;
        case TookTooMany:
            return closes(m_board, line) && (!m_truth || greedyWorth(m_board) < m_truth->value(m_board));
        case CostlyControl: return gives && slip.places == m_offered;
        case NeedlessGift: return gives && !slip.places.empty() && leastGift() == 0;
        case LargerGift: return gives && slip.places.size() > leastGift();
        case PairFromEnd: return gives && slip.places.size() == 2 && !liesBetween(line, slip.places);
        case LostControl: return gives && (!m_truth || (m_truth->hasControl(m_board) && !winsControl(line)));
        case WorseEnding: return gives;
        default: return false;
        }
    }

private:
    std::size_t leastGift() const {
        std::size_t least = m_board.lattice().boxCount();
        for (const Move line : m_board.legalMoves())
            least = std::min(least, closes(m_board, line) ? 0 : giftOf(line).size());
        return least;
    }

    bool liesBetween(Move line, const coach::Places& pair) const {
        return std::ranges::is_permutation(m_board.lattice().boxesBeside(line), pair);
    }

    /// A chain has one free line fewer inside it than it has boxes, and a loop as many.
    bool hasShape(const coach::Places& boxes, coach::Shape shape) const {
        const auto inside = std::ranges::count_if(m_board.legalMoves(), [&](Move line) {
            return std::ranges::all_of(m_board.lattice().boxesBeside(line),
                                       [&](dots::Box box) { return std::ranges::count(boxes, box) > 0; });
        });
        return inside + (shape == coach::Shape::Chain ? 1 : 0) == std::ssize(boxes) &&
               std::ranges::all_of(boxes, [&](dots::Box box) { return m_board.sidesDrawn(box) >= 2; });
    }

    bool winsControl(Move line) const { return !m_truth || !m_truth->hasControl(*m_board.after(line)); }

    bool allWinControl(std::size_t gift) const {
        return m_truth && std::ranges::all_of(m_board.legalMoves(), [&](Move line) {
                   return giftOf(line).size() != gift || winsControl(line);
               });
    }

    int greedyWorth(const Position& position) const {
        for (const Move line : position.legalMoves())
            if (const PositionPtr next = position.after(line); closes(position, line))
                return next->score(position.turn()) - position.score(position.turn()) + greedyWorth(*next);
        return m_truth->value(position);
    }

    /// Whether a turn can begin with this line, take all but the spared boxes, and lose nothing.
    bool leaves(const DotsPosition& board, Move line, const coach::Reason& reason) const {
        if (m_truth && m_truth->valueOf(board, line) < m_truth->value(board))
            return false;
        const auto next = board.after(line)->as<DotsPosition>();
        if (!closes(board, line))
            return reason.places == m_offered && falling(next) == reason.spared &&
                   falling(board) == reason.spared;
        if (std::ranges::any_of(reason.spared, [&](dots::Box box) { return next.boxOwner(box).has_value(); }))
            return false;
        // Boxes that are not spared can be taken in any order, so one order is enough.
        for (const Move then : next.legalMoves()) {
            const auto beside = board.lattice().boxesBeside(then);
            const bool closesSpared = std::ranges::any_of(beside, [&](dots::Box box) {
                return std::ranges::count(reason.spared, box) > 0 && next.sidesDrawn(box) == 3;
            });
            if (closes(next, then) && !closesSpared)
                return leaves(next, then, reason);
        }
        return std::ranges::any_of(
            next.legalMoves(), [&](Move then) { return !closes(next, then) && leaves(next, then, reason); });
    }

    DotsPosition m_board;
    const Enumeration* m_truth;
    coach::Places m_offered;
};

} // namespace puntigato::test
