#pragma once

#include "engine/coach/dots/contrast.h"
#include "support/enumeration.h"

#include <utility>

namespace puntigato::test {

/// Checks what the coach says about a position of Puntito, by playing the position out with only the rules. A
/// player has *control* if the opponent will have to open the first long chain or loop.
class Claims {
public:
    /// `truth` may be null. Claims that only an enumeration can check are then assumed to be true.
    Claims(const Position& position, const Enumeration* truth)
        : m_board(position.as<DotsPosition>()), m_truth(truth), m_offered(falling(m_board)) {}

    /// Whether drawing the line closes a box, so that the same player moves again.
    static bool closes(const Position& position, Move line) {
        return position.after(line)->turn() == position.turn();
    }

    /// The board after the player to move has closed every box that can be closed.
    static DotsPosition emptied(DotsPosition board) {
        for (bool again = true; std::exchange(again, false);)
            for (const Move line : board.legalMoves())
                if (!board.lineOwner(line) && closes(board, line)) {
                    board = board.after(line)->as<DotsPosition>();
                    again = true;
                }
        return board;
    }

    /// The boxes that the player to move would get by closing every box that can be closed.
    static coach::Places falling(const DotsPosition& start) {
        const DotsPosition board = emptied(start);
        coach::Places boxes;
        for (dots::Box box = 0; box < start.lattice().boxCount(); ++box)
            if (board.boxOwner(box) && !start.boxOwner(box))
                boxes.push_back(box);
        return boxes;
    }

    /// The boxes that can be taken once this line is drawn.
    coach::Places giftOf(Move line) const { return falling(m_board.after(line)->as<DotsPosition>()); }

    /// Whether the reason that the coach gives for drawing the line is true.
    bool hold(Move line, const coach::Reason& reason) const {
        using enum coach::Idea;
        const bool gives = !closes(m_board, line) && !reason.places.empty() && giftOf(line) == reason.places;
        const bool takes = closes(m_board, line) && reason.places == m_offered;
        const bool isSafe = !closes(m_board, line) && giftOf(line).empty();
        const bool isLeast = reason.places.size() == leastGift();
        if (reason.shape != coach::BoxesShape::Scattered && !hasShape(reason.places, reason.shape))
            return false;
        if (!controlHolds(line, reason) ||
            (reason.contrast && (reason.contrast->better.line.front() != line || !hold(*reason.contrast))))
            return false;
        switch (reason.idea) {
        case TakeBox: return takes;
        case TakeAll: return takes && (!m_truth || greedyWorth(m_board) == m_truth->value(m_board));
        case LeaveTwo: return reason.handedBack.size() == 2 && leaves(m_board, line, reason);
        case LeaveFour: return reason.handedBack.size() == 4 && leaves(m_board, line, reason);
        case SafeLine: return isSafe;
        case WinControl: return isSafe && winsControl(line) && !allWinControl(0);
        case ShortestChain: return gives && isLeast;
        case OpenPair:
            return gives && isLeast && reason.places.size() == 2 && liesBetween(line, reason.places);
        case OpenLoop:
            return gives && leastGift() > 0 && reason.shape == coach::BoxesShape::Loop &&
                   (!isLeast || std::ranges::any_of(m_board.legalMoves(), [&](Move other) {
                       return giftOf(other).size() == leastGift() && !isLoop(m_board, giftOf(other));
                   }));
        case Sacrifice: return gives && !isLeast && winsControl(line) && !anyWinsControl(leastGift());
        case Give: return gives && !isLeast;
        default: return false;
        }
    }

    /// Whether the line really has the fault that the coach finds in it.
    bool hold(Move line, const coach::Slip& slip) const {
        using enum coach::Fault;
        const bool gives = !closes(m_board, line) && giftOf(line) == slip.places;
        if (slip.contrast && (slip.contrast->worse.line.front() != line || !hold(*slip.contrast)))
            return false;
        if (slip.extraGift != 0 && slip.extraGift != std::ssize(giftOf(line)) - std::ssize(m_offered))
            return false;
        switch (slip.fault) {
        case LeftBoxes: return !closes(m_board, line) && !m_offered.empty() && slip.places == m_offered;
        case TookTooMany:
            return closes(m_board, line) && (!m_truth || greedyWorth(m_board) < m_truth->value(m_board)) &&
                   isControlAfter(line, slip.control);
        case CostlyControl: return gives && slip.places == m_offered && winsControl(line);
        case NeedlessHandback:
            return gives && slip.places == m_offered && isControlAfter(line, coach::Control::Opponent);
        case LeftChoice:
            return gives && (!m_truth || m_truth->nimber(*m_board.after(line)) == Enumeration::loony);
        case NeedlessGift: return gives && !slip.places.empty() && leastGift() == 0;
        case LargerGift: return gives && slip.places.size() > leastGift();
        case PairFromEnd: return gives && slip.places.size() == 2 && !liesBetween(line, slip.places);
        case LostControl: return gives && (!m_truth || (m_truth->hasControl(m_board) && !winsControl(line)));
        case WorseEnding: return gives;
        default: return gives && slip.contrast && slip.contrast->cause == slip.fault;
        }
    }

    /// Whether the coach's claim about the better line is true of that line, and false of `line`, which it
    /// corrects. For a fault that is explained by comparing two endings, `hold` has already checked this.
    bool corrects(Move line, const coach::Slip& slip, const coach::Hint& better) const {
        using enum coach::Fault;
        switch (slip.fault) {
        case NeedlessGift: return giftOf(better.move).empty() && !giftOf(line).empty();
        case LargerGift:
            return giftOf(better.move) == better.reason.places &&
                   better.reason.places.size() < giftOf(line).size();
        case PairFromEnd:
            return liesBetween(better.move, giftOf(better.move)) && !liesBetween(line, giftOf(line));
        case LostControl: return winsControl(better.move) && !winsControl(line);
        default:
            return slip.fault > LostControl
                       ? slip.contrast && slip.contrast->better.line.front() == better.move
                       : hold(better.move, better.reason) && !hold(line, better.reason);
        }
    }

    /// Whether both endings are described correctly, and differ in the way that the contrast's cause names.
    bool hold(const coach::Contrast& contrast) const {
        using enum coach::Fault;
        using enum coach::OpenedChain::Kind;
        const auto& [worse, better, cause] = contrast;
        if (!hold(worse) || !hold(better) ||
            (m_truth &&
             m_truth->valueOf(m_board, worse.line.front()) >= m_truth->valueOf(m_board, better.line.front())))
            return false;
        const bool gainsInLong = marginIn(better.longChainsAndLoops()) > marginIn(worse.longChainsAndLoops());
        const auto costsWith = [&](coach::OpenedChain::Kind kind) {
            return gainsInLong && worse.boxesToFirstOpener() != better.boxesToFirstOpener() &&
                   (worse.count(kind) <=> better.count(kind)) ==
                       (worse.boxesToFirstOpener() <=> better.boxesToFirstOpener());
        };
        const bool opens = worse.moverOpensFirstLongChain() == true &&
                           better.moverOpensFirstLongChain() == false && gainsInLong;
        switch (cause) {
        case LostControl:
            return opens && worse.control == coach::Control::Opponent &&
                   better.control == coach::Control::Mover;
        case OpensFirst: return opens;
        case LoopCount: return costsWith(Loop);
        case ChainCount: return costsWith(Chain);
        case ChainLength: return boxesIn(worse.longChainsAndLoops()) != boxesIn(better.longChainsAndLoops());
        case ChainBeforeLoop:
            return better.openedChains.front().kind == Loop && worse.openedChains.front().kind == Chain &&
                   worse.longChainsAndLoops().back().kind == Loop &&
                   worse.longChainsAndLoops().back().moversBoxes == 0;
        case LastChain:
            return worse.longChainsAndLoops().back().isOpenedByMover &&
                   !better.longChainsAndLoops().back().isOpenedByMover;
        case ShortChains: return marginIn(better.openedShortChains()) > marginIn(worse.openedShortChains());
        default: return cause == WorseEnding;
        }
    }

private:
    static bool isLoop(const DotsPosition& board, const coach::Places& boxes) {
        return !boxes.empty() && Claims(board, nullptr).hasShape(boxes, coach::BoxesShape::Loop) &&
               std::ranges::all_of(boxes, [&](dots::Box box) { return board.sidesDrawn(box) == 2; });
    }

    /// Whether every move of the ending after the first is a best move, and the ending's pieces are the boxes
    /// that its lines really give away.
    bool hold(const coach::Ending& ending) const {
        using enum coach::OpenedChain::Kind;
        std::vector<coach::OpenedChain> openedChains;
        DotsPosition board = m_board;
        for (int ply = 0; const Move line : ending.line) {
            if (board.refusal(line) ||
                (m_truth && ply > 0 && m_truth->valueOf(board, line) < m_truth->value(board)))
                return false;
            const auto next = board.after(line)->as<DotsPosition>();
            coach::Places given;
            if (!closes(board, line))
                std::ranges::set_difference(falling(next), falling(board), std::back_inserter(given));
            const auto ifLong = isLoop(board, given) ? Loop : Chain;
            if (!given.empty())
                openedChains.push_back(
                    {given.size() < 3 ? Short : ifLong, given, ply, board.turn() == m_board.turn()});
            board = next;
            ++ply;
        }
        const auto isAsTold = [&](const coach::OpenedChain& piece, const coach::OpenedChain& told) {
            return piece.kind == told.kind && piece.boxes == told.boxes && piece.ply == told.ply &&
                   piece.isOpenedByMover == told.isOpenedByMover &&
                   told.moversBoxes == std::ranges::count_if(piece.boxes, [&](dots::Box box) {
                       return board.boxOwner(box) == m_board.turn();
                   });
        };
        return board.isOver() && std::ranges::equal(openedChains, ending.openedChains, isAsTold) &&
               isControlAfter(ending.line.front(), ending.control);
    }

    bool isControlAfter(Move line, coach::Control control) const {
        return !m_truth || control == coach::Control::Unknown ||
               (m_truth->hasControl(*m_board.after(line)) == closes(m_board, line)) ==
                   (control == coach::Control::Mover);
    }

    /// Whether the reason is right about who has control. When boxes are on offer, the claim is about the end
    /// of the turn. The turn can end by taking all the boxes or by leaving some, and exactly one of the two
    /// keeps control.
    bool controlHolds(Move line, const coach::Reason& reason) const {
        if (m_offered.empty() || !m_truth || reason.control == coach::Control::Unknown)
            return isControlAfter(line, reason.control);
        const bool keeps = m_truth->hasControl(emptied(m_board)) == (reason.idea == coach::Idea::TakeAll);
        return reason.handedBack.empty() && !closes(m_board, line)
                   ? isControlAfter(line, reason.control)
                   : keeps == (reason.control == coach::Control::Mover);
    }

    /// The fewest boxes that any legal line gives away.
    std::size_t leastGift() const {
        std::size_t least = m_board.lattice().boxCount();
        for (const Move line : m_board.legalMoves())
            least = std::min(least, closes(m_board, line) ? 0 : giftOf(line).size());
        return least;
    }

    bool liesBetween(Move line, const coach::Places& pair) const {
        return std::ranges::is_permutation(m_board.lattice().boxesBeside(line), pair);
    }

    /// Whether the boxes form that shape. A chain of N boxes has N - 1 free lines between them, and a loop
    /// has N.
    bool hasShape(const coach::Places& boxes, coach::BoxesShape shape) const {
        const auto inside = std::ranges::count_if(m_board.legalMoves(), [&](Move line) {
            return std::ranges::all_of(m_board.lattice().boxesBeside(line),
                                       [&](dots::Box box) { return std::ranges::count(boxes, box) > 0; });
        });
        return inside + (shape == coach::BoxesShape::Chain ? 1 : 0) == std::ssize(boxes) &&
               std::ranges::all_of(boxes, [&](dots::Box box) { return m_board.sidesDrawn(box) >= 2; });
    }

    bool winsControl(Move line) const { return !m_truth || !m_truth->hasControl(*m_board.after(line)); }

    bool anyWinsControl(std::size_t gift) const {
        return m_truth && std::ranges::any_of(m_board.legalMoves(), [&](Move line) {
                   return giftOf(line).size() == gift && winsControl(line);
               });
    }

    bool allWinControl(std::size_t gift) const {
        return m_truth && std::ranges::all_of(m_board.legalMoves(), [&](Move line) {
                   return giftOf(line).size() != gift || winsControl(line);
               });
    }

    /// The value of the position for a player who first takes every box on offer, and then plays perfectly.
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
            return reason.places == m_offered && falling(next) == reason.handedBack &&
                   falling(board) == reason.handedBack;
        if (std::ranges::any_of(reason.handedBack,
                                [&](dots::Box box) { return next.boxOwner(box).has_value(); }))
            return false;
        // Boxes that are not spared can be taken in any order, so one order is enough.
        for (const Move then : next.legalMoves()) {
            const auto beside = board.lattice().boxesBeside(then);
            const bool closesSpared = std::ranges::any_of(beside, [&](dots::Box box) {
                return std::ranges::count(reason.handedBack, box) > 0 && next.sidesDrawn(box) == 3;
            });
            if (closes(next, then) && !closesSpared)
                return leaves(next, then, reason);
        }
        return std::ranges::any_of(
            next.legalMoves(), [&](Move then) { return !closes(next, then) && leaves(next, then, reason); });
    }

    DotsPosition m_board;
    const Enumeration* m_truth;
    /// The boxes that the player to move can take.
    coach::Places m_offered;
};

} // namespace puntigato::test
