#include "engine/dots/master/control.h"
#include "engine/dots/master/playouts.h"
#include "engine/engine.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/machines.h"
#include "support/solved.h"
#include "support/suite.h"

#include <map>
#include <set>

using namespace puntigato;
using namespace puntigato::test;

namespace {

constexpr Budget ample{.nodes = 50'000'000, .capturesAtOnce = false};

bool isPerfect(Engine& engine, const Position& position, const Enumeration& reference,
               const Budget& budget = ample) {
    Random random(1);
    const Analysis analysis = engine.think(position, Level::Master, random, budget);
    if (analysis.exact && analysis.margin == reference.value(position) &&
        reference.valueOf(position, analysis.move) == analysis.margin)
        return true;
    std::string free;
    for (const Move line : position.legalMoves())
        free += ' ' + position.notation(line);
    qWarning("%s for %d, but the value is %d on %s with%s", position.notation(analysis.move).c_str(),
             analysis.margin.value_or(0), reference.value(position),
             notation(position.as<DotsPosition>().lattice().size()).c_str(), free.c_str());
    return false;
}

/// A position with `lines` free lines, reached by careful play. It has chains, loops and joints (boxes with
/// three or four free sides).
PositionPtr lateGame(Random& random, std::size_t lines) {
    PositionPtr position = puntitoAfter({4 + random.below(3), 4 + random.below(3)}, "");
    while (position->legalMoves().size() > lines)
        position = position->after(chooseMoveWithoutSearch(*position, Level::Medium, random));
    return position;
}

bool isQuiet(const Position& position) {
    dots::FreeLines lines(position.as<DotsPosition>());
    return takeOffer(lines).isEmpty();
}

/// The share of the position's chains whose opening is a best move.
double shareOfRightAnswers(const Position& position, const Enumeration& reference) {
    const dots::Graph graph{dots::FreeLines(position.as<DotsPosition>())};
    const auto right = std::ranges::count_if(graph.chains(), [&](dots::ChainId id) {
        return reference.valueOf(position, graph.chain(id).line) == reference.value(position);
    });
    return static_cast<double>(right) / static_cast<double>(graph.chains().size());
}

/// Minimax over whole chains, with no pruning. It can solve larger positions than `Enumeration`.
int plainValue(dots::Graph& graph, std::map<Key, int>& seen, const std::function<void(int value)>& check) {
    if (graph.chains().empty())
        return 0;
    if (const auto found = seen.find(graph.key()); found != seen.end())
        return found->second;
    int best = INT_MIN;
    for (const dots::ChainId move : std::vector(graph.chains().begin(), graph.chains().end())) {
        const dots::Gift gift = graph.open(move);
        best = std::max(best, gift.value(plainValue(graph, seen, check)));
        graph.undo();
    }
    check(best);
    return seen[graph.key()] = best;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void sumsOfKeysDoNotCollide() {
        std::vector<Key> keys{0};
        for (const Key ends : {Key{0}, Key{1} << 40 | 1 << 20, Key{2} << 20, Key{4} << 20})
            for (Key length = 1; length <= 64; ++length)
                keys.push_back(mixBits(ends | length));
        std::set<Key> sums;
        for (std::size_t one = 0; one < keys.size(); ++one)
            for (std::size_t other = 0; other <= one; ++other)
                QVERIFY(sums.insert((keys[one] + keys[other]) >> 23).second);
    }

    void aPreviewIsWhatTheMoveDoes() {
        Random random(6);
        for (int game = 0; game < 50; ++game) {
            dots::Graph graph{dots::FreeLines(puntitoAfter({6, 6}, "")->as<DotsPosition>())};
            for (; !graph.chains().empty(); graph.open(random.pick(graph.chains()))) {
                for (const dots::ChainId move : std::vector(graph.chains().begin(), graph.chains().end())) {
                    const dots::ChainOpeningOutcome preview = graph.previewOpening(move);
                    const dots::Gift gift = graph.open(move);
                    QCOMPARE(std::tuple(preview.key, preview.gift.boxes, preview.gift.handBackCount,
                                        preview.shortChains),
                             std::tuple(graph.key(), gift.boxes, gift.handBackCount, graph.shortChains()));
                    graph.undo();
                }
            }
        }
    }

    void everyPositionOfTheSmallBoardsIsSolved() {
        Engine engine;
        engine.setMemory(1);
        for (const BoardSize board : {BoardSize{2, 2}, {5, 2}, {3, 3}, {4, 3}}) {
            const PositionPtr empty = puntitoAfter(board, "");
            const Enumeration reference(empty->as<DotsPosition>());
            const std::function<bool(const PositionPtr&, Move)> holdsFrom = [&](const PositionPtr& position,
                                                                                Move first) {
                return position->isOver() || (isPerfect(engine, *position, reference) &&
                                              std::ranges::all_of(position->legalMoves(), [&](Move line) {
                                                  return line < first ||
                                                         holdsFrom(position->after(line), line);
                                              }));
            };
            QVERIFY(holdsFrom(empty, 0));
        }
    }

    void seededLargerPositionsAreSolvedAndTheirNimbersAreRight() {
        Engine engine;
        engine.setMemory(1);
        Random random(12);
        TranspositionTable nimbers(std::size_t{1} << 20);
        SearchLimits limits({}, nullptr);
        int nonZero = 0;
        for (int game = 0; game < 100; ++game) {
            const PositionPtr start = lateGame(random, 18);
            const Enumeration reference(start->as<DotsPosition>());
            for (int line = 0; line < 20; ++line) {
                for (PositionPtr position = start; !position->isOver();
                     position = position->after(chooseMoveWithoutSearch(
                         *position, line % 2 == 0 ? Level::Easy : Level::Beginner, random))) {
                    QVERIFY(isPerfect(engine, *position, reference));
                    dots::FreeLines lines(position->as<DotsPosition>());
                    const bool isLoony = takeOffer(lines).choice.has_value();
                    const dots::Graph graph(lines);
                    dots::Nimstring nimstring(nimbers, limits);
                    const bool loses = nimstring.moverLoses(graph).value();
                    const int nimber = nimstring.nimber(graph).value();
                    QCOMPARE(loses, nimber == 0);
                    QCOMPARE(isLoony ? Enumeration::loony : nimber, reference.nimber(*position));
                    nonZero += nimber > 1 ? 1 : 0;
                }
            }
        }
        QVERIFY(nonZero > 100);
    }

    void whoeverKeepsControlGetsAllButItsCost() {
        dots::TranspositionTables tables(std::size_t{16} << 20);
        SearchLimits limits({}, nullptr);
        dots::ControlCost cost(tables, limits);
        Random random(8);
        std::map<Key, int> seen;
        std::size_t exactly = 0;
        std::size_t closely = 0;
        while (seen.size() < 60'000 && !QTest::currentTestFailed()) {
            PositionPtr position = puntitoAfter({3 + random.below(7), 4 + random.below(5)}, "");
            while (std::ssize(position->legalMoves()) - position->as<DotsPosition>().openBoxes() > 7)
                position = position->after(chooseMoveWithoutSearch(*position, Level::Medium, random));
            dots::FreeLines lines(position->as<DotsPosition>());
            takeOffer(lines);
            dots::Graph graph(lines);
            plainValue(graph, seen, [&](int value) {
                const dots::ControlGraph control = dots::ControlGraph::of(graph).value();
                const dots::ControlRole mover = cost.moversRole(control);
                const int conceded =
                    (graph.boxes() - (mover == dots::ControlRole::Controller ? value : -value)) / 2;
                QVERIFY(cost.testAtLeast(control, mover, conceded) >= conceded);
                exactly += cost.testAtLeast(control, mover, conceded + 1) == conceded ? 1 : 0;
                if (const auto bound =
                        dots::IslandBoundFinder(tables.islandBounds, limits).boundCostOfControl(control)) {
                    QCOMPARE(bound->moverHasControl, mover == dots::ControlRole::Controller);
                    QVERIFY(bound->maxCost >= conceded);
                    closely += bound->maxCost <= conceded + 2 ? 1 : 0;
                }
                QCOMPARE(dots::Solver(graph, tables, limits).value(), value);
            });
        }
        QVERIFY(exactly > seen.size() / 2);
        QVERIFY(closely > seen.size() / 2);
    }

    void onlyTrueSymmetriesAreUsed() {
        const auto count = [](BoardSize board, const std::string& moves) {
            return symmetriesOf(dots::Graph(dots::FreeLines(puntitoAfter(board, moves)->as<DotsPosition>())))
                .size();
        };
        QCOMPARE(count({4, 4}, ""), 7);
        QCOMPARE(count({4, 5}, ""), 3);
        QCOMPARE(count({4, 4}, "2,1h"), 1);
        QCOMPARE(count({4, 5}, "1,2h"), 0);

        Engine engine;
        Random random(1);
        const Analysis analysis = engine.think(*puntitoAfter({4, 4}, ""), Level::Master, random, ample);
        QVERIFY(analysis.exact);
        QCOMPARE(analysis.margin, -3);
    }

    void solvedPositionsGetTheirValueAndABestMove() {
        Engine engine;
        engine.setThreads(2);
        const std::vector<Solved> sample = solvedPositions();
        QVERIFY(sample.size() > 80);
        for (const auto& [position, value, best] : sample) {
            Random random(1);
            const Analysis analysis =
                engine.think(*position, Level::Master, random,
                             {.nodes = SearchLimits::unlimitedNodes, .capturesAtOnce = false});
            QVERIFY(analysis.exact);
            QCOMPARE(analysis.margin, value);
            QCOMPARE(std::ranges::count(best, analysis.move), 1);
        }
    }

    void aSurveyOfControlDropsOnlyMovesThatLoseIt() {
        Random random(9);
        TranspositionTable nimbers(std::size_t{4} << 20);
        SearchLimits unlimited({}, nullptr);
        int undecided = 0;
        for (int game = 0; game < 60; ++game) {
            dots::Graph graph{dots::FreeLines(puntitoAfter({5, 6}, "")->as<DotsPosition>())};
            while (graph.turns() > 13)
                graph.open(cheapestMove(graph, random));
            dots::TranspositionTables tables(std::size_t{1} << 20);
            SearchLimits limits({std::int64_t{20} * game}, nullptr);
            dots::SearchContext context{tables, limits, random};
            const dots::ControlSurvey survey = surveyControl(graph, context);
            undecided += survey.isDecided() ? 0 : 1;
            for (const dots::ChainId move : shuffledMoves(graph, random)) {
                const bool wins = graph.open(move).handBackCount == 0 &&
                                  dots::Nimstring(nimbers, unlimited).moverLoses(graph).value();
                graph.undo();
                if (std::ranges::count(survey.unknown, move) == 0)
                    QCOMPARE(std::ranges::count(survey.winning, move), wins ? 1 : 0);
            }
        }
        QVERIFY(undecided > 5 && undecided < 55);
    }

    void aShortBudgetNeverMakesAFalseClaim() {
        Random random(3);
        int unproved = 0;
        for (int game = 0; game < 40; ++game) {
            const PositionPtr position = lateGame(random, 18);
            const Enumeration reference(position->as<DotsPosition>());
            for (const int nodes : {0, 1, 7, 40, 200}) {
                Engine engine;
                engine.setMemory(1);
                const Analysis analysis =
                    engine.think(*position, Level::Master, random, {.nodes = nodes, .capturesAtOnce = false});
                QVERIFY(!position->refusal(analysis.move));
                QVERIFY(!analysis.exact ||
                        reference.valueOf(*position, analysis.move) == reference.value(*position));
                unproved += analysis.exact ? 0 : 1;
            }
        }
        QVERIFY(unproved > 20);
    }

    void oneSeedAndOneBudgetGiveOneMoveAndOpeningsVary() {
        const auto moves = [](std::uint64_t seed) {
            Engine engine;
            engine.setThreads(2);
            Random random(seed);
            GameRecord record({Game::Puntito, {6, 6}, 2, 0});
            while (!record.position()->isOver())
                record.play(engine.think(*record.position(), Level::Master, random, {.nodes = 3000}).move);
            return record.plies();
        };
        QCOMPARE(moves(1), moves(1));
        QVERIFY(moves(1).front() != moves(2).front());
    }

    void aLostGameGetsTheBestMoveWithTheFewestRightAnswers() {
        Engine engine;
        Random random(4);
        int withAChoice = 0;
        for (int game = 0; game < 150; ++game) {
            const PositionPtr position = lateGame(random, 18);
            const Enumeration reference(*position);
            const int lead = position->score(position->turn()) - position->score(1 - position->turn());
            if (lead + reference.value(*position) >= 0 || !isQuiet(*position))
                continue;
            // Only safe lines are compared, because `shareOfRightAnswers` does not handle boxes on offer.
            std::map<Move, double> ease;
            for (const Move move : reference.bestMoves(*position))
                if (const PositionPtr after = position->after(move); isQuiet(*after))
                    ease[move] = shareOfRightAnswers(*after, reference);
            const Move chosen = engine.think(*position, Level::Master, random, ample).move;
            QCOMPARE(reference.valueOf(*position, chosen), reference.value(*position));
            if (!ease.contains(chosen))
                continue;
            for (const auto& [move, its] : ease) {
                QVERIFY(ease[chosen] <= its + 1e-9);
                withAChoice += ease[chosen] < its - 0.01 ? 1 : 0;
            }
        }
        QVERIFY2(withAChoice >= 3, qPrintable(QString::number(withAChoice)));
    }

    void whatIsPonderedServesTheNextMove() {
        const PositionPtr position = puntitoAfter({4, 4}, "1,1h 2,2v 3,3h");
        const auto nodesAfter = [&](Engine& engine) {
            Random random(1);
            const PositionPtr next = position->after(moveIn(*position, "1,4h"));
            return engine.think(*next, Level::Master, random, ample).nodes;
        };
        Engine idle;
        Engine pondering;
        pondering.ponder(*position, {.nodes = 1'000'000});
        QVERIFY(nodesAfter(pondering) < nodesAfter(idle));
    }

    void onSixBySixMasterBeatsTheSameSearchWithoutTheNetwork() {
        const double score = scoreOf(Level::Master, Level::Expert, {6, 6}, 2, 24, {.nodes = 4000});
        QVERIFY2(score >= 0.7, qPrintable(QString::number(score)));
    }

    void aStoppedSearchStillGivesALegalMove() {
        const std::atomic<bool> stop = true;
        Engine engine;
        Random random(1);
        for (const int seats : {2, 6}) {
            GameRecord record({Game::Puntito, {20, 20}, seats, 0});
            while (!record.position()->isOver())
                QVERIFY(!record.play(engine
                                         .think(*record.position(), Level::Master, random,
                                                {.nodes = SearchLimits::unlimitedNodes, .stop = &stop})
                                         .move));
        }
    }

    void expertBeatsMedium() {
        QVERIFY(scoreOf(Level::Expert, Level::Medium, {6, 6}, 2, 20) >= 0.7);
        QVERIFY(scoreOf(Level::Expert, Level::Medium, {6, 6}, 3, 30) > 1.0 / 3);
    }
};

TEST_SUITE(SearchTest)
#include "search_test.moc"
