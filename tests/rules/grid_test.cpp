#include "rules/grid/grid_position.h"
#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::test;
using enum Refusal::Cause;

namespace {

struct Census {
    std::array<int, 2> wins{};
    int draws = 0;
    std::set<grid::Board> boards;

    void visit(const Position& position) {
        boards.insert(position.as<GridPosition>().board());
        if (const auto outcome = position.outcome())
            ++(outcome->isDraw() ? draws : wins.at(outcome->leaders.front()));
        for (const Move move : position.legalMoves())
            visit(*position.after(move));
    }
};

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsCounted() {
        Census census;
        census.visit(GridPosition(0));
        QCOMPARE(census.wins[0], 131'184);
        QCOMPARE(census.wins[1], 77'904);
        QCOMPARE(census.draws, 46'080);
        QCOMPARE(census.boards.size(), 5'478U);
    }

    void aWinOnTheNinthMoveIsNoDraw() { QCOMPARE(gatoAfter("1 2 3 4 5 6 8 7 9")->outcome(), Outcome{{0}}); }

    void aFullBoardWithNoLineNamesNoWinner() {
        QCOMPARE(gatoAfter("1 2 3 5 4 6 8 7 9")->outcome(), (Outcome{{0, 1}}));
    }

    void oneMoveCanCompleteTwoLines() {
        QCOMPARE(
            winningLines(gatoAfter("2 5 3 6 4 8 7 9 1")->as<GridPosition>().board(), grid::Cell::X).size(),
            2U);
    }

    void classicBeginsWithXInTheCentre() {
        const PositionPtr position = positionAfter({Game::Classic, {3, 3}, 2, 0}, "3");
        const grid::Board& board = position->as<GridPosition>().board();
        QCOMPARE(board[1][1], grid::Cell::X);
        QCOMPARE(board[0][2], grid::Cell::O);
        QCOMPARE(freeSquares(board),
                 (std::vector<grid::Square>{{0, 0}, {0, 1}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}}));
    }

    void refusalsHaveTheirCause() {
        QCOMPARE(gatoAfter("5")->refusal(4), (Refusal{SquareTaken, 4}));
        QCOMPARE(gatoAfter("5")->refusal(9), Refusal{NoSuchSquare});
        QCOMPARE(gatoAfter("5")->refusal(offBoard), Refusal{NoSuchSquare});
        QCOMPARE(gatoAfter("1 4 2 5 3")->refusal(8), Refusal{GameOver});
    }

    void typedSquaresAreRead() {
        const GridPosition empty(0);
        for (const char* text : {"7", " 7 ", "7\r", "07", "+7"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(6));
        for (const char* text : {"0", "10", "-1", "4294967297", "1234567890123456789012345678901234567890"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(Refusal{NoSuchSquare}));
        for (const char* text : {"a", "1a", "1 2", "-", "ñ"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(Refusal{NotANumber}));
        for (const char* text : {"2.5", "2,5"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(Refusal{NotWhole}));
        QCOMPARE(empty.parseMove(" "), MoveOrRefusal(Refusal{Blank}));
    }
};

TEST_SUITE(GridTest)
#include "grid_test.moc"
