#include "rules/dots/dots_position.h"
#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::test;

namespace {

const Table small{Game::Puntito, {3, 3}, 2, 0};
const Table gato{Game::Gato, {3, 3}, 2, 0};

std::optional<PositionTextError> misprintOf(const Table& table, std::string_view text) {
    const PositionOrTextError reading = readPosition(table, text);
    const auto* misprint = std::get_if<PositionTextError>(&reading);
    return misprint ? std::optional(*misprint) : std::nullopt;
}

} // namespace

class PositionTextTest : public QObject {
    Q_OBJECT

private slots:
    void partsAreRowsFromTheTop() {
        QCOMPARE(positionAfter(small, "1,1h 1,2h 1,1v 2,1v")->text(0), "3x3 1./2./.. 12./... 2./.. 2");
        QCOMPARE(positionAfter({Game::Puntito, {4, 2}, 3, 2}, "3,2h 4,1v")->text(2),
                 "4x2 .../..1 ...2 ... 3");
        QCOMPARE(gatoAfter("1 5 3")->text(0), "3x3 1.1/.2./... 2");
    }

    void aPositionThatIsReadPlaysOnAlike() {
        Random random(5);
        for (int game = 0; game < 300; ++game) {
            const Table table = anyTable(random);
            GameRecord played(table);
            playAtRandom(played, random, random.below(100));
            GameRecord read(startingFrom(table, played.position()->text(table.first)));
            QCOMPARE(read.size(), 0);
            while (!played.position()->isOver()) {
                QCOMPARE(read.position()->legalMoves(), played.position()->legalMoves());
                playAtRandom(played, random, 1);
                QVERIFY(!read.play(played.plies().back().move));
                QCOMPARE(read.plies().back(), played.plies().back());
            }
            QCOMPARE(read.position()->outcome(), played.position()->outcome());
            QCOMPARE(read.position()->text(0), played.position()->text(0));
        }
    }

    void nobodysBoxesAreClosedAndScoreForNoOne() {
        const Table table = startingFrom({Game::Puntito, {3, 2}, 2, 0}, " 3X2  00/00\t00. 0. 2\r\n");
        QCOMPARE(table.start->as<DotsPosition>().boxOwner(0), nobody);
        QCOMPARE(table.start->as<DotsPosition>().openBoxes(), 1);
        const PositionPtr end = positionAfter(table, "3,1v");
        QCOMPARE(end->text(0), "3x2 00/00 002 02 2");
        QCOMPARE(end->score(0), 0);
        QCOMPARE(end->outcome(), Outcome{{1}});
    }

    void misprintsAreFoundWithTheirPlace() {
        using enum PositionTextError::Cause;
        QCOMPARE(misprintOf(small, ""), (PositionTextError{WrongWordCount, 5}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../... ../.."), (PositionTextError{WrongWordCount, 5}));
        QCOMPARE(misprintOf(small, "3x4 ../../.. .../... ../.. 1"),
                 (PositionTextError{WrongBoardSize, 0, 3, 3}));
        QCOMPARE(misprintOf(small, "3x3 ../.. .../... ../.. 1"),
                 (PositionTextError{WrongPartSize, 0, 2, 3, PositionTextPart::Horizontals}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../.... ../.. 1"),
                 (PositionTextError{WrongPartSize, 0, 3, 2, PositionTextPart::Verticals}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../..3 ../.. 1"),
                 (PositionTextError{BadCharacter, 2, 3, 2, PositionTextPart::Verticals}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../... ../.. 0"), (PositionTextError{BadMover, 2}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../... ../.. 11"), (PositionTextError{BadMover, 2}));
        QCOMPARE(misprintOf(small, "3x3 ../../.. .../... .0/.. 1"),
                 (PositionTextError{OwnedOpenBox, 0, 2, 1}));
        QCOMPARE(misprintOf(small, "3x3 ../1./0. .../21. ../.. 1"),
                 (PositionTextError{UnownedClosedBox, 0, 1, 2}));
        QCOMPARE(misprintOf(gato, "3x3 0../.../... 1"),
                 (PositionTextError{BadCharacter, 2, 1, 1, PositionTextPart::Squares}));
    }

    void threeInARowFindsNoFlawInJustThePositionsThatPlayReaches() {
        std::set<std::string> reached;
        const auto visit = [&](const auto& self, const Position& position) -> void {
            if (reached.insert(position.text(0)).second)
                for (const Move move : position.legalMoves())
                    self(self, *position.after(move));
        };
        for (const Seat first : {0, 1})
            visit(visit, *startOf({Game::Gato, {3, 3}, 2, first}));
        for (int code = 0; code < 2 * 19683; ++code) {
            std::string text = code % 2 == 0 ? "3x3 .../.../... 1" : "3x3 .../.../... 2";
            for (int square = 0, rest = code / 2; square < 9; ++square, rest /= 3)
                text[4 + square + square / 3] = ".12"[rest % 3];
            QVERIFY2(startingFrom(gato, text).start->whyUnreachable().has_value() != reached.contains(text),
                     text.c_str());
        }
    }
};

TEST_SUITE(PositionTextTest)
#include "position_text_test.moc"
