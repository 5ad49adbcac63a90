#include "support/enumeration.h"
#include "support/suite.h"
#include "tools/puzzles/puzzle_maker.h"

using namespace puntigato;
using tools::PuzzleSetRecipe;
using enum coach::Idea;

class PuzzleMakerTest : public QObject {
    Q_OBJECT

private slots:
    void newPuzzlesAreProvedAndRepeatableAndOldOnesAreKept() {
        const std::vector<PuzzleSetRecipe> recipes{{{},
                                                    {},
                                                    {},
                                                    Game::Gato,
                                                    PuzzleSetRecipe::Kind::Trap,
                                                    {{3, 3}},
                                                    {Level::Random},
                                                    {4, 8},
                                                    {{Fork, 2}, {StopFork, 1}}},
                                                   {{},
                                                    {},
                                                    {},
                                                    Game::Puntito,
                                                    PuzzleSetRecipe::Kind::Plain,
                                                    {{4, 3}},
                                                    {Level::Easy},
                                                    {4, 14},
                                                    {{TakeBox, 1}, {SafeLine, 2}}},
                                                   {{},
                                                    {},
                                                    {},
                                                    Game::Puntito,
                                                    PuzzleSetRecipe::Kind::Trap,
                                                    {{4, 4}},
                                                    {Level::Medium},
                                                    {5, 14},
                                                    {{LeaveTwo, 2}, {TakeAll, 1}}}};
        for (const PuzzleSetRecipe& recipe : recipes) {
            Random random(7);
            Random again = random;
            const auto puzzles = tools::makePuzzles(recipe, {}, random);
            for (const auto& [idea, count] : recipe.wanted)
                QCOMPARE(std::ranges::count(puzzles, idea, &tools::Puzzle::idea), count);
            QCOMPARE(tools::makePuzzles(recipe, {}, again).back().record.plies(),
                     puzzles.back().record.plies());
            for (const tools::Puzzle& puzzle : puzzles) {
                const Position& position = *puzzle.record.position();
                QCOMPARE(puzzle.best, test::Enumeration(position).bestMoves(position));
            }
            const auto more = tools::makePuzzles(recipe, {puzzles.front().record}, random);
            QCOMPARE(more.size(), 3);
            QVERIFY(std::ranges::any_of(more, [&](const tools::Puzzle& each) {
                return each.record.plies() == puzzles.front().record.plies();
            }));
        }
    }
};

TEST_SUITE(PuzzleMakerTest)
#include "puzzle_maker_test.moc"
