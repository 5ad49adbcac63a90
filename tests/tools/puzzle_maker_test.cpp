#include "support/enumeration.h"
#include "support/suite.h"
#include "tools/puzzle_maker.h"

using namespace puntigato;

class PuzzleMakerTest : public QObject {
    Q_OBJECT

private slots:
    void newPuzzlesAreProvedGradedAndRepeatable() {
        for (const auto& [game, idea] :
             {std::pair(Game::Gato, coach::Idea::Fork), std::pair(Game::Puntito, coach::Idea::LeaveTwo)}) {
            Random random(7);
            Random again = random;
            const auto puzzles = tools::makePuzzles(game, idea, 3, random);
            QCOMPARE(puzzles.size(), 3);
            QVERIFY(std::ranges::is_sorted(puzzles, {}, &tools::Puzzle::depth));
            QCOMPARE(tools::makePuzzles(game, idea, 3, again).back().record.plies(),
                     puzzles.back().record.plies());
            for (const tools::Puzzle& puzzle : puzzles) {
                const Position& position = *puzzle.record.position();
                QCOMPARE(puzzle.best, test::Enumeration(position).bestMoves(position));
            }
        }
    }
};

TEST_SUITE(PuzzleMakerTest)
#include "puzzle_maker_test.moc"
