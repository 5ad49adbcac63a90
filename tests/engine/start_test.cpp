#include "engine/coach/coach.h"
#include "engine/coach/dots/dots_evaluator.h"
#include "engine/coach/dots/quick_value.h"
#include "engine/engine.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

/// Tests games that start from a set-up position, in which some lines and boxes belong to no player.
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
                engine.think(start, Level::Master, random, {.nodes = 1'000'000, .capturesAtOnce = false});
            QCOMPARE(analysis.margin, truth.value(start));
            QCOMPARE(truth.valueOf(start, analysis.move), truth.value(start));

            playAtRandom(record, random);
            const coach::Review review = coach.review(record, {.nodes = 10'000'000});
            for (int ply = 0; ply <= record.size(); ++ply) {
                const Position& position = *record.positionAfter(ply);
                const int margin = position.score(0) - position.score(1) +
                                   (position.turn() == 0 ? 1 : -1) * truth.value(position);
                QCOMPARE(review.outlooks[ply].margin, coach::Margin::exactly(margin));
            }
        }
    }

    void eachBoxOfAHandicapLeavesItsOwnerNoWorseOff_data() {
        using enum Start::Kind;
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        for (const auto& [kind, width, height] : {std::tuple(Empty, 4, 4),
                                                  {Empty, 5, 4},
                                                  {Empty, 5, 5},
                                                  {Swedish, 5, 5},
                                                  {Icelandic, 4, 5},
                                                  {Cross, 5, 5},
                                                  {Diamond, 6, 6},
                                                  {Frame, 5, 5},
                                                  {Stairs, 5, 5}})
            QTest::addRow("%d on %dx%d", static_cast<int>(kind), width, height)
                << static_cast<int>(kind) << width << height;
    }

    void eachBoxOfAHandicapLeavesItsOwnerNoWorseOff() {
        QFETCH(const int, kind);
        QFETCH(const int, width);
        QFETCH(const int, height);
        const coach::DotsEvaluator judge;
        const QuickValueFunction quickValue = coach::makeQuickValue();
        Random random(23);
        for (const Seat favoured : {0, 1}) {
            std::vector<int> results;
            for (Start start{static_cast<Start::Kind>(kind), 0, favoured};
                 start.handicap <= Start::maxHandicap && fitsBoard(start, {width, height});
                 ++start.handicap) {
                const PositionPtr board =
                    startOf({Game::Puntito, {width, height}, 2, 0}, start, random, quickValue);
                SearchLimits endless({}, nullptr);
                const int value = judge.value(board->as<DotsPosition>(), endless).value();
                QCOMPARE(board->score(favoured), start.handicap);
                results.push_back(start.handicap + (favoured == 0 ? value : -value));
            }
            QVERIFY2(std::ranges::is_sorted(results) && results.back() > results.front(),
                     qPrintable(QDebug::toString(results)));
        }
    }
};

TEST_SUITE(StartTest)
#include "start_test.moc"
