#include "engine/coach/coach.h"
#include "engine/engine.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

/// Games that start from a position, with lines and boxes that are nobody's.
class StartTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelPlaysThemOut() {
        Engine engine;
        Random random(21);
        for (int game = 0; game < 40; ++game) {
            const Table table = withAnyStart(anyTable(random), random, random.below(60));
            for (const Level level : levelsOf(table.game)) {
                GameRecord record(table);
                while (!record.position()->isOver())
                    QVERIFY(
                        !record.play(engine.think(*record.position(), level, random, {.nodes = 200}).move));
            }
        }
    }

    void masterAndTheCoachKnowTheirTrueValues() {
        const coach::Coach coach;
        Engine engine;
        Random random(22);
        for (int game = 0; game < 60; ++game) {
            GameRecord record(
                withAnyStart({Game::Puntito, {5, 4}, 2, game % 2}, random, 16 + random.below(8)));
            const Position& start = *record.table().start;
            const Enumeration truth(start);
            const Analysis analysis =
                engine.think(start, Level::Master, random, {.nodes = 1'000'000, .hurries = false});
            QCOMPARE(analysis.margin, truth.value(start));
            QCOMPARE(truth.valueOf(start, analysis.move), truth.value(start));

            playAtRandom(record, random);
            const coach::Review review = coach.review(record, {.nodes = 10'000'000});
            for (int ply = 0; ply <= record.size(); ++ply) {
                const Position& position = *record.positionAfter(ply);
                const int margin = position.score(0) - position.score(1) +
                                   (position.turn() == 0 ? 1 : -1) * truth.value(position);
                QCOMPARE(review.outlooks[ply].value_or(coach::Outlook{INT_MIN, false}).margin, margin);
            }
        }
    }
};

TEST_SUITE(StartTest)
#include "start_test.moc"
