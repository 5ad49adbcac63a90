#include "support/games.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class GameRecordTest : public QObject {
    Q_OBJECT

private slots:
    void seekingFindsEveryEarlierPosition() {
        Random random(3);
        for (int game = 0; game < 60; ++game) {
            GameRecord record(anyTable(random));
            std::vector<PositionPtr> seen(record.cursor());
            for (seen.push_back(record.position()); !record.position()->isOver();
                 seen.push_back(record.position()))
                playAtRandom(record, random, 1);
            for (int ply = record.size(); ply >= record.openingSize(); --ply) {
                record.seek(ply);
                QCOMPARE(record.position()->legalMoves(), seen[ply]->legalMoves());
                QCOMPARE(record.position()->turn(), seen[ply]->turn());
                QCOMPARE(record.position()->score(1), seen[ply]->score(1));
                QCOMPARE(record.size() + 1, std::ssize(seen));
            }
        }
    }

    void theOpeningCannotBeTakenBack() {
        GameRecord record({Game::Classic, {3, 3}, 2, 0});
        record.seek(0);
        QCOMPARE(record.cursor(), 1);
    }

    void aNewMoveReplacesWhatWasUndone() {
        GameRecord record({Game::Gato, {3, 3}, 2, 0});
        playAll(record, "1 2 3");
        record.seek(1);
        playAll(record, "9");
        QCOMPARE(record.plies(), (std::vector<Ply>{{0, 0, 0}, {8, 1, 0}}));
    }

    void aTurnHoldsAllItsLines() {
        GameRecord record({Game::Puntito, {3, 3}, 2, 0});
        playAll(record, "1,1h 1,1v 2,1v 1,2h 3,2v");
        QCOMPARE(record.turnEndingAt(5).size(), 2U);
        QCOMPARE(record.turnEndingAt(3).size(), 1U);
        QVERIFY(record.turnEndingAt(0).empty());
    }
};

TEST_SUITE(GameRecordTest)
#include "game_record_test.moc"
