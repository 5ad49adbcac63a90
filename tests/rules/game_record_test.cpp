#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::test;

class GameRecordTest : public QObject {
    Q_OBJECT

private slots:
    void seekingFindsEveryEarlierPosition() {
        Random random(3);
        for (int game = 0; game < 60; ++game) {
            GameRecord record(anyTable(random));
            std::vector<PositionPtr> seen(record.ply());
            for (seen.push_back(record.position()); !record.position()->isOver();
                 seen.push_back(record.position()))
                playAtRandom(record, random, 1);
            for (int ply = record.size(); ply >= record.compulsoryMoveCount(); --ply) {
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
        QCOMPARE(record.ply(), 1);
    }

    void aNewMoveMakesAVariationOfWhatWasUndone() {
        GameRecord record({Game::Gato, {3, 3}, 2, 0});
        playAll(record, "1 2 3");
        record.seek(1);
        playAll(record, "9");
        QCOMPARE(record.plies(), (std::vector<Ply>{{0, 0, 0}, {8, 1, 0}}));
        QCOMPARE(record.variations(), (std::vector<Variation>{{1, {1, 2}}}));
        QVERIFY(record.truncatedTo(1).variations().empty());

        record.seek(1);
        playAll(record, "2");
        QCOMPARE(record.variations(), (std::vector<Variation>{{2, {2}}, {1, {8}}}));
    }

    void theLinesHoldEveryPositionThatWasReachedOnce() {
        Random random(6);
        for (int game = 0; game < 100; ++game) {
            GameRecord record({Game::Gato, {3, 3}, 2, 0});
            std::set<std::vector<Move>> reached;
            std::vector<Move> line;
            for (int step = 0; step < 60; ++step) {
                if (record.position()->isOver() || (step > 0 && random.below(3) == 0))
                    record.seek(random.below(record.size()));
                playAtRandom(record, random, 1);
                line.resize(record.size() - 1);
                line.push_back(record.plies().back().move);
                reached.insert(line);
            }
            for (auto end = line.begin(); end != line.end();)
                QCOMPARE(reached.erase({line.begin(), ++end}), 1U);
            for (const auto& [after, moves, annotations] : record.variations()) {
                line.resize(after);
                for (const Move move : moves) {
                    line.push_back(move);
                    QCOMPARE(reached.erase(line), 1U);
                }
            }
            QVERIFY(reached.empty());
        }
    }

    void whoResignsLosesHoweverFarAhead() {
        GameRecord record({Game::Puntito, {4, 2}, 3, 0});
        playAll(record, "1,1h 1,2h 1,1v 2,1v");
        QCOMPARE(record.position()->score(0), 1);
        record.forfeit(0);
        QCOMPARE(record.position()->outcome(), (Outcome{{1, 2}}));
        QVERIFY(record.position()->legalMoves().empty());
        QCOMPARE(record.play(1), Refusal{Refusal::Cause::GameOver});
        QVERIFY(!record.positionAfter(4)->isOver());
        record.seek(4);
        QVERIFY(!record.position()->isOver());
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
