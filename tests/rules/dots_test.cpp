#include "rules/dots/dots_position.h"
#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::test;
using enum Refusal::Cause;

namespace {

/// Counts the closed boxes from the notation of the drawn lines alone, without using the lattice.
int closedBoxes(BoardSize size, const std::set<std::string>& drawn) {
    const auto has = [&](int x, int y, char way) {
        return drawn.contains(std::to_string(x) + ',' + std::to_string(y) + way);
    };
    int closed = 0;
    for (int y = 1; y < size.height; ++y)
        for (int x = 1; x < size.width; ++x)
            closed += has(x, y, 'h') && has(x, y + 1, 'h') && has(x, y, 'v') && has(x + 1, y, 'v') ? 1 : 0;
    return closed;
}

} // namespace

class DotsTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesKeepTheRules_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("seats");
        for (const int width : {2, 3, 5, 9, 20})
            for (const int height : {2, 4, 9, 20})
                for (int seats = 2; seats <= 6; seats += width * height > 100 ? 4 : 1)
                    QTest::addRow("%dx%d for %d", width, height, seats) << width << height << seats;
    }

    void aLeadIsOverTheBestOfTheOthers() {
        GameRecord record({Game::Puntito, {3, 2}, 3, 0});
        for (const char* move : {"1,1h", "1,2h", "1,1v", "2,1v"})
            QVERIFY(!record.play(std::get<Move>(record.position()->parseMove(move))));
        QCOMPARE(record.position()->lead(0), 1);
        QCOMPARE(record.position()->lead(1), -1);
        QCOMPARE(record.position()->lead(2), -1);
    }

    void randomGamesKeepTheRules() {
        QFETCH(const int, width);
        QFETCH(const int, height);
        QFETCH(const int, seats);
        Random random(width * 1000 + height * 10 + seats);
        GameRecord record({Game::Puntito, {width, height}, seats, random.below(seats)});
        std::set<std::string> drawn;
        int closed = 0;
        while (!record.position()->isOver()) {
            const PositionPtr before = record.position();
            const Seat mover = before->turn();
            const Move move = random.pick(before->legalMoves());
            QCOMPARE(before->parseMove(before->notation(move)), MoveOrRefusal(move));
            QVERIFY(!record.play(move));
            drawn.insert(before->notation(move));

            const PositionPtr after = record.position();
            const int gained = closedBoxes({width, height}, drawn) - closed;
            closed += gained;
            for (Seat seat = 0; seat < seats; ++seat)
                QCOMPARE(after->score(seat), before->score(seat) + (seat == mover ? gained : 0));
            QCOMPARE(after->turn(), gained > 0 ? mover : (mover + 1) % seats);
            QCOMPARE(after->as<DotsPosition>().lineOwner(move), mover);

            for (const Move refused : {move, offBoard, 2 * width * height})
                QVERIFY(record.play(refused));
            QCOMPARE(record.position(), after);
            QCOMPARE(record.size(), std::ssize(drawn));
        }
        QCOMPARE(record.size(), 2 * width * height - width - height);
        QCOMPARE(closed, (width - 1) * (height - 1));
    }

    void aBoxGivesAnExtraTurn() {
        const auto position = puntitoAfter({3, 3}, "1,1h 1,1v 2,1v 1,2h");
        QCOMPARE(position->turn(), 1);
        QCOMPARE(position->as<DotsPosition>().boxOwner(0), 1);
    }

    void oneLineMarksBothBoxesAndGivesOneTurn() {
        const auto position = puntitoAfter({3, 3}, "1,1h 2,1h 1,2h 2,2h 1,1v 3,1v 2,1v");
        QCOMPARE(position->as<DotsPosition>().boxOwner(0), 0);
        QCOMPARE(position->as<DotsPosition>().boxOwner(1), 0);
        QCOMPARE(position->turn(), 0);
        QCOMPARE(position->after(moveIn(*position, "1,3h"))->turn(), 1);
    }

    void theRightEdgeIsNotJoinedToTheNextRow() {
        const DotsPosition empty({9, 9}, 2, 0);
        QCOMPARE(empty.parseMove("9,1h"), MoveOrRefusal(Refusal{LineOffBoard}));
        QCOMPARE(empty.parseMove("1,9v"), MoveOrRefusal(Refusal{LineOffBoard}));
        QCOMPARE(empty.lattice().boxesBeside(moveIn(empty, "9,1v")), (std::array{7, dots::outside}));
        QCOMPARE(empty.lattice().boxesBeside(moveIn(empty, "1,2v")), (std::array{dots::outside, 8}));
    }

    void aTieNamesAllWhoShareIt() {
        const auto position =
            positionAfter({Game::Puntito, {3, 2}, 3, 0}, "1,1h 1,1v 1,2h 2,1v 2,1h 2,2h 3,1v");
        QCOMPARE(position->outcome(), (Outcome{{0, 2}}));
    }

    void typedLinesAreRead() {
        const DotsPosition empty({9, 9}, 2, 0);
        for (const char* text :
             {"3,4 h", "3 4 H", "(3, 4) horizontal", " 3 , 4 , h\r", "3;4HORIZONTAL", "(3,4,h)"})
            QCOMPARE(empty.notation(moveIn(empty, text)), "3,4h");
        for (const char* text : {"3;4v", "3.4 vertical", "3,4V"})
            QCOMPARE(empty.notation(moveIn(empty, text)), "3,4v");
        for (const char* text : {"34h", "h", "3,4x", "3,4hv", "3,4,5h", "2.5,1h"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(Refusal{NotALine}));
        for (const char* text : {"0,1h", "-1,1v", "10,1v", "1,99999999999999999999h", "0,0"})
            QCOMPARE(empty.parseMove(text), MoveOrRefusal(Refusal{NoSuchDot}));
        QCOMPARE(empty.parseMove("(3, 4)"), MoveOrRefusal(Refusal{NoDirection}));
    }

    void typedSizesAreRead() {
        for (const char* text : {"3x4", "3 X 4", " 3×4 ", "3*4"})
            QCOMPARE(readBoardSize(text), (BoardSize{3, 4}));
        for (const char* text : {"", "3", "3x", "3 4", "3x4x5", "3.5x4"})
            QVERIFY(!readBoardSize(text));
    }
};

TEST_SUITE(DotsTest)
#include "dots_test.moc"
