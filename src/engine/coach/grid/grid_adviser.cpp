#include "engine/coach/grid/grid_adviser.h"

#include "engine/core/best_of.h"
#include "engine/grid/players.h"
#include "rules/grid/grid_position.h"

#include <set>

namespace puntigato::coach {
namespace {

using namespace grid;

/// A board as the side that is about to play sees it.
struct SideToMove {
    Board board;
    Cell sign;

    static SideToMove of(const Position& position) {
        return {position.as<GridPosition>().board(), signOf(position.turn())};
    }
    /// The same board with the other side to play.
    SideToMove withTurnPassed() const { return {board, opposite(sign)}; }
    /// Marks the square without passing the turn.
    SideToMove withSquareMarked(Move move) const { return {withMark(board, Square::of(move), sign), sign}; }
    SideToMove after(Move move) const { return withSquareMarked(move).withTurnPassed(); }
    bool hasWon() const { return victoryFor(board, sign); }

    template <typename Test>
    Places freeSquaresWhere(Test test) const {
        Places squares;
        for (const Square square : freeSquares(board))
            if (test(square.move()))
                squares.push_back(square.move());
        return squares;
    }
    /// The squares that would complete a row.
    Places winningSquares() const {
        return freeSquaresWhere([this](Move move) { return withSquareMarked(move).hasWon(); });
    }
    /// The squares that would threaten to complete a row in two places at once.
    Places forkingSquares() const {
        return freeSquaresWhere(
            [this](Move move) { return withSquareMarked(move).winningSquares().size() > 1; });
    }
    /// The squares of the rows that these moves would complete.
    Places squaresOfRowsCompletedBy(const Places& moves) const {
        std::set<int> squares;
        for (const Move move : moves)
            for (const ThreeInARow& row : winningLines(withSquareMarked(move).board, sign))
                for (const Square square : row)
                    squares.insert(square.move());
        return {squares.begin(), squares.end()};
    }
};

int perfectPlayValueOf(const SideToMove& turn) {
    return grid::perfectPlayValue(turn.board, turn.sign);
}

/// 1 if the side to move wins, 0 for a draw and -1 if it loses.
int resultWithBestPlay(const SideToMove& turn) {
    return std::clamp(perfectPlayValueOf(turn), -1, 1);
}

/// A best move. Among equally good moves it prefers a block, and then the move that leaves the opponent the
/// most losing replies.
Move trickiestBestMove(const SideToMove& turn) {
    const Places threats = turn.withTurnPassed().winningSquares();
    const Places best = bestOf(turn.freeSquaresWhere([](Move) { return true; }), [&](Move move) {
        return -2 * perfectPlayValueOf(turn.after(move)) +
               static_cast<int>(std::ranges::count(threats, move));
    });
    return bestOf(best,
                  [&](Move move) {
                      const SideToMove next = turn.after(move);
                      return static_cast<int>(next.freeSquaresWhere([&](Move reply) {
                                                      return resultWithBestPlay(next.after(reply)) > 0;
                                                  })
                                                  .size());
                  })
        .front();
}

class GridAdviser final : public Adviser {
public:
    bool handlesBoard(const Position& position) const override {
        return dynamic_cast<const GridPosition*>(&position) != nullptr;
    }

    std::optional<int> value(const Position& position, SearchLimits& /*limits*/) const override {
        return position.isOver() ? 0 : resultWithBestPlay(SideToMove::of(position));
    }

    std::optional<bool> valueIsAtLeast(const Position& position, int minimum,
                                       SearchLimits& limits) const override {
        return value(position, limits) >= minimum;
    }

    Analysis likeliestBestMove(const Position& position, SearchLimits& limits) const override {
        return {trickiestBestMove(SideToMove::of(position)), value(position, limits), true};
    }

    std::vector<std::vector<Move>> equivalentMoves(const Position& position) const override {
        std::vector<std::vector<Move>> groups;
        // No two moves are treated as equivalent, so each move gets a group of its own. The move from
        // `trickiestBestMove` goes first, so that it is ranked first among moves of equal value.
        const Move first = trickiestBestMove(SideToMove::of(position));
        for (const Move move : position.legalMoves())
            groups.insert(move == first ? groups.begin() : groups.end(), {move});
        return groups;
    }

    std::optional<Move> simplestBestMove(const Position& position, int /*value*/,
                                         SearchLimits& /*limits*/) const override {
        return trickiestBestMove(SideToMove::of(position));
    }

    Hint hint(const Position& position, SearchLimits& limits) const override {
        const Move move = trickiestBestMove(SideToMove::of(position));
        return {move, reasonFor(position, move, limits), Certainty::Proof, value(position, limits)};
    }

    Reason reasonFor(const Position& position, Move move, SearchLimits& /*limits*/) const override {
        const SideToMove turn = SideToMove::of(position);
        const SideToMove marked = turn.withSquareMarked(move);
        if (marked.hasWon())
            return {Idea::Win, turn.squaresOfRowsCompletedBy({move})};
        if (turn.withTurnPassed().withSquareMarked(move).hasWon())
            return {Idea::Block, turn.withTurnPassed().squaresOfRowsCompletedBy({move})};
        const int result = -resultWithBestPlay(turn.after(move));
        const Places threats = marked.winningSquares();
        if (result > 0)
            return {threats.size() > 1 ? Idea::Fork : Idea::PrepareFork,
                    threats.empty() ? Places{move} : marked.squaresOfRowsCompletedBy(threats)};
        if (result < 0)
            return {Idea::Resist, {move}};
        if (const Places forks = turn.withTurnPassed().forkingSquares(); !forks.empty())
            return {Idea::StopFork, forks};
        return {Idea::HoldDraw, turn.freeSquaresWhere(
                                    [&](Move other) { return resultWithBestPlay(turn.after(other)) == 0; })};
    }

    // If the move missed neither an immediate win nor a block, its fault must concern a fork. That is because
    // every forced win in a 3×3 game comes from a fork, sooner or later.
    Slip slipOf(const Position& position, Move move, Move /*better*/, int /*loss*/,
                SearchLimits& /*limits*/) const override {
        const SideToMove turn = SideToMove::of(position);
        const SideToMove next = turn.after(move);
        if (const Places winningSquares = turn.winningSquares(); !winningSquares.empty())
            return {Fault::MissedWin, turn.squaresOfRowsCompletedBy(winningSquares)};
        if (const Places winningSquares = next.winningSquares(); !winningSquares.empty())
            return {Fault::MissedBlock, next.squaresOfRowsCompletedBy(winningSquares)};
        return {resultWithBestPlay(next) > 0 ? Fault::AllowedFork : Fault::MissedFork};
    }

    MoveComment quickComment(const Position& position, Move move, SearchLimits& limits) const override {
        return {Verdict::Unknown, reasonFor(position, move, limits)};
    }
};

} // namespace

std::unique_ptr<Adviser> makeGridAdviser() {
    return std::make_unique<GridAdviser>();
}

} // namespace puntigato::coach
