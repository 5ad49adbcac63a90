#include "rules/dots/dots_position.h"
#include "rules/reshape.h"
#include "rules/starts.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::test;

namespace {

Table tableAfter(Table table, const std::string& moves) {
    table.start = positionAfter(table, moves);
    return table;
}

std::string textOfStart(const Start& start, BoardSize board) {
    Random random(1);
    return startOf({Game::Puntito, board, 2, 0}, start, random)->text(0);
}

} // namespace

class SetUpTest : public QObject {
    Q_OBJECT

private slots:
    void anImageIsTheSameGameWithItsMovesMoved() {
        const Table wide{Game::Puntito, {4, 3}, 2, 0};
        const Table played = tableAfter(wide, "1,1h 1,2h 1,1v 2,1v 3,2v");
        QVERIFY(mirroredTable(played) == tableAfter(wide, "3,1h 3,2h 4,1v 3,1v 2,2v"));
        QVERIFY(rotatedTable(played) ==
                tableAfter({Game::Puntito, {3, 4}, 2, 0}, "3,1v 2,1v 2,1h 2,2h 1,3h"));
        const Table gato{Game::Gato, {3, 3}, 2, 0};
        QVERIFY(rotatedTable(tableAfter(gato, "1 2 6")) == tableAfter(gato, "3 6 8"));
    }

    void imagesComeBackAndKeepTheValue() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Table table = withAnyStart(anyTable(random), random, random.below(60));
            QVERIFY(mirroredTable(mirroredTable(table)) == table &&
                    rotatedTable(rotatedTable(rotatedTable(rotatedTable(table)))) == table);
            if (table.game == Game::Puntito)
                QVERIFY(resizedTable(resizedTable(table, {table.board.width + 2, table.board.height + 1}),
                                     table.board) == table);
            const Table image = rotatedTable(mirroredTable(table));
            if (table.seats == 2 && table.start->legalMoves().size() <= 10)
                QCOMPARE(Enumeration(*image.start).value(*image.start),
                         Enumeration(*table.start).value(*table.start));
        }
    }

    void whateverIsDrawnAndErasedPuntitoStaysPossible() {
        Random random(4);
        const Table table{Game::Puntito, {4, 3}, 3, 0};
        PositionPtr position = startOf(table);
        for (int step = 0; step < 3000; ++step) {
            const Spot spot = random.below(static_cast<int>(position->contents().owners.size()));
            const Owner owner = random.below(2) == 0 ? std::nullopt : Owner(random.below(4) - 1);
            position = position->withOwner(spot, owner);
            QCOMPARE(position->contents().owners[spot], owner);
            const PositionPtr read = startingFrom(table, position->text(0)).start;
            QVERIFY(read->isOver() == position->isOver() && read->score(2) == position->score(2));
        }
    }

    void aGridHasAFlawExactlyWhenNoGameReachesIt() {
        std::set<std::string> reached;
        const std::function<void(const PositionPtr&)> visit = [&](const PositionPtr& position) {
            if (reached.insert(position->text(0)).second)
                for (const Move move : position->legalMoves())
                    visit(position->after(move));
        };
        for (const Seat first : {0, 1})
            visit(startOf({Game::Gato, {3, 3}, 2, first}));
        for (int code = 0; code < 2 * 19'683; ++code) {
            PositionPtr position = startOf({Game::Gato, {3, 3}, 2, code % 2});
            for (int square = 0, rest = code / 2; square < 9; ++square, rest /= 3)
                position = position->withOwner(square, rest % 3 == 2 ? std::nullopt : Owner(rest % 3));
            const auto flaw = position->whyUnreachable();
            QVERIFY2(flaw.has_value() != reached.contains(position->text(0)), position->text(0).c_str());
            QVERIFY(!flaw || !flaw->spots.empty());
        }
    }

    void theNamedStartsAreAsTheyAreKnown() {
        using enum Start::Kind;
        QCOMPARE(textOfStart({Swedish}, {4, 3}), "4x3 000/.../000 0..0/0..0 .../... 1");
        QCOMPARE(textOfStart({Icelandic}, {4, 3}), "4x3 .../.../000 0.../0... .../... 1");
        QVERIFY(textOfStart({Cross}, {4, 4}).ends_with(" 0.0/.../0.0 1"));
        QVERIFY(textOfStart({Diamond}, {6, 6}).ends_with(" 00.00/0...0/...../0...0/00.00 1"));
        QVERIFY(textOfStart({Frame}, {4, 4}).ends_with(" .../.0./... 1"));
        QVERIFY(textOfStart({Stairs}, {4, 4}).ends_with(" .00/..0/... 1"));
        QVERIFY(textOfStart({Empty, 2, 1}, {6, 6}).ends_with(" 2...2/...../...../...../..... 1"));
        QVERIFY(!fitsBoard({Swedish}, {2, 5}) && !fitsBoard({Frame}, {3, 3}) &&
                !fitsBoard({Empty, 4}, {3, 3}));
    }

    void aStartThatFitsOffersNoBoxAndGivesItsHandicap() {
        Random random(6);
        for (int round = 0; round < 600; ++round) {
            const Table table{Game::Puntito, {2 + random.below(9), 2 + random.below(9)}, 3, random.below(3)};
            const Start start{static_cast<Start::Kind>(round % 8), round % 3 == 0 ? random.below(10) : 0,
                              random.below(3)};
            QVERIFY(fitsBoard({start.kind}, {6, 6}) && fitsBoard({start.kind}, {9, 9}));
            if (!fitsBoard(start, table.board))
                continue;
            const PositionPtr position = startOf(table, start, random);
            QVERIFY(!position->isOver() && position->turn() == table.first);
            QCOMPARE(position->score(start.favouredSeat), start.handicap);
            for (const Move move : position->legalMoves())
                QVERIFY(position->after(move)->turn() != table.first);
        }
    }
};

TEST_SUITE(SetUpTest)
#include "set_up_test.moc"
