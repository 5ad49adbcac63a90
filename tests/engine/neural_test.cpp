#include "engine/dots/master/neural_search.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/neural/trained.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/graphs.h"
#include "support/solved.h"
#include "support/suite.h"

#include <numeric>

using namespace puntigato;
using namespace puntigato::test;
using enum dots::NetworkKind;

namespace {

/// Random safe lines, drawn until `turns` turns are left or no line is safe.
std::vector<dots::Line> quietLines(BoardSize board, int turns, Random& random) {
    std::vector<dots::Line> lines;
    for (PositionPtr position = puntitoAfter(board, "");;) {
        const dots::Graph graph = restOf(*position);
        const dots::Chain& chain = graph.chain(cheapestMove(graph, random));
        if (graph.turns() <= turns || chain.length > 0)
            return lines;
        lines.push_back(graph.lattice().line(chain.line));
        position = position->after(chain.line);
    }
}

PositionPtr drawn(BoardSize board, const std::vector<dots::Line>& lines) {
    PositionPtr position = puntitoAfter(board, "");
    for (const dots::Line line : lines)
        position = position->after(dots::Lattice(board).move(line));
    return position;
}

} // namespace

class NeuralTest : public QObject {
    Q_OBJECT

private slots:
    void aProductIsTheSumOfItsTermsForAnyNumberOfRows() {
        Random random(1);
        const auto anyRows = [&](int count) {
            std::vector<dots::Row> rows(count);
            for (dots::Row& row : rows)
                std::ranges::generate(row, [&] { return static_cast<float>(random.below(19) - 9); });
            return rows;
        };
        for (int count = 0; count < 10; ++count) {
            const std::vector<dots::Row> left = anyRows(count);
            const std::vector<dots::Row> right = anyRows(dots::rowWidth);
            std::vector<dots::Row> expected = anyRows(count);
            std::vector<dots::Row> sum = expected;
            addProduct(sum, left, right);
            for (int row = 0; row < count; ++row)
                for (int column = 0; column < dots::rowWidth; ++column)
                    for (int term = 0; term < dots::rowWidth; ++term)
                        expected[row][column] += left[row][term] * right[term][column];
            QVERIFY(sum == expected);
        }
    }

    void aCertainForecastFollowsAGiftAsAValueDoes() {
        for (int rest = -15; rest <= 15; ++rest)
            for (const dots::Gift gift : {dots::Gift{0, 0}, {1, 0}, {2, 0}, {3, 2}, {6, 2}, {4, 4}})
                QCOMPARE(dots::ValueForecast::certain(rest).beforeGift(gift).mean(),
                         static_cast<float>(gift.value(rest)));
        QCOMPARE(dots::ValueForecast::certain(-99).mean(), -31.0F);
        QCOMPARE(dots::ValueForecast::certain(98).mean(), 30.0F);
    }

    void anEmptyBoardHasACycleRoundEachInnerDot() {
        const dots::Features features(restOf(*puntitoAfter({6, 7}, "")), CloseGames);
        QCOMPARE(features.cycles.count, 4 * 5);
        QCOMPARE(features.joints.count, 5 * 6);
        QCOMPARE(features.chains.count, 5 * 7 + 6 * 6);
    }

    void everyTraitOfAnyPositionHasItsParameters() {
        Random random(2);
        dots::ComputationTape tape;
        TranspositionTable nimbers(std::size_t{1} << 20);
        SearchLimits endless({}, nullptr);
        for (int game = 0; game < 40; ++game) {
            const dots::NetworkKind kind = game % 2 == 0 ? CloseGames : LargeBoards;
            dots::Graph graph = restOf(*puntitoAfter({2 + random.below(10), 2 + random.below(10)}, ""));
            for (; !graph.chains().empty(); graph.open(cheapestMove(graph, random))) {
                const dots::Features features(graph, kind,
                                              probeControl(graph, std::nullopt, {20, 2}, nimbers, endless));
                for (const dots::EntityFeatures* entities : std::array<const dots::EntityFeatures*, 4>{
                         &features.chains, &features.joints, &features.cycles, &features.board})
                    for (const dots::RowLink link : entities->traits)
                        QVERIFY(std::cmp_less(link.from, entities->traitCount) &&
                                std::cmp_less(link.to, entities->count));
                recordForwardPass(features, tape);
                QCOMPARE(tape.parameterCount(), std::ssize(dots::trainedParameters(kind)));
            }
        }
    }

    void aBoardOnItsSideGetsTheSameForecast() {
        using enum dots::Direction;
        Random random(3);
        dots::Network network(CloseGames, dots::trainedParameters(CloseGames));
        for (int turns = 10; turns < 30; ++turns) {
            std::vector<dots::Line> lines = quietLines({5, 7}, turns, random);
            const dots::ValueForecast upright = network.predict(restOf(*drawn({5, 7}, lines))).forecast;
            for (dots::Line& line : lines)
                line = {{line.from.y, line.from.x}, line.direction == Horizontal ? Vertical : Horizontal};
            const dots::ValueForecast turned = network.predict(restOf(*drawn({7, 5}, lines))).forecast;
            QVERIFY(std::abs(std::reduce(upright.probabilities.begin(), upright.probabilities.end()) - 1) <
                    1e-4F);
            for (int place = 0; place < dots::rowWidth; ++place)
                QVERIFY(std::abs(upright.probabilities[place] - turned.probabilities[place]) < 1e-3F);
        }
    }

    // The score is the mean squared error of the chance of winning. Always answering 0.5 would score 0.25.
    void aGlanceTellsWhoWinsTheSolvedPositions() {
        dots::Network network(CloseGames, dots::trainedParameters(CloseGames));
        double squares = 0;
        int count = 0;
        for (const Solved& solved : solvedIn("6x6")) {
            if (dots::FreeLines lines(solved.position->as<DotsPosition>()); takeOffer(lines).isEmpty()) {
                const auto wins = [](int value) { return value > 0 ? 1.0F : 0.0F; };
                const double miss =
                    network.predict(dots::Graph(lines)).forecast.expected(wins) - wins(solved.value);
                squares += miss * miss;
                ++count;
            }
        }
        QVERIFY(count > 30);
        QVERIFY2(squares / count < 0.15, qPrintable(QString::number(squares / count)));
    }

    void whatIsScoutedOfControlIsTrue() {
        Random random(5);
        TranspositionTable nimbers(std::size_t{1} << 20);
        SearchLimits endless({}, nullptr);
        int kept = 0;
        for (int game = 0; game < 60; ++game) {
            const PositionPtr position = drawn({4, 4}, quietLines({4, 4}, 7, random));
            const Enumeration truth(*position);
            dots::Graph graph = restOf(*position);
            const dots::ControlFacts facts =
                probeControl(graph, std::nullopt, {1000, 1 + game}, nimbers, endless);
            QCOMPARE(facts.moverHasControl, truth.hasControl(*position));
            for (const dots::ChainId move : graph.chains()) {
                const auto isKept = facts.isControlKeptBy(move);
                QVERIFY(!isKept || *isKept != truth.hasControl(*position->after(graph.chain(move).line)));
                kept += isKept == true ? 1 : 0;
            }
        }
        QVERIFY(kept > 20);
    }

    // The score is the mean squared error of the chance of winning. Always answering 0.5 would score 0.25.
    void knowingWhoHasControlAGlanceTellsWhoWinsOnNineByNine() {
        dots::Network network(LargeBoards, dots::trainedParameters(LargeBoards));
        TranspositionTable nimbers(std::size_t{1} << 20);
        SearchLimits endless({}, nullptr);
        double squares = 0;
        int count = 0;
        for (const Solved& solved : solvedIn("9x9")) {
            if (dots::FreeLines lines(solved.position->as<DotsPosition>()); takeOffer(lines).isEmpty()) {
                dots::Graph graph(lines);
                const dots::ControlFacts facts =
                    probeControl(graph, std::nullopt, {100'000, 0}, nimbers, endless);
                const auto wins = [](int value) { return value > 0 ? 1.0F : 0.0F; };
                const double miss =
                    network.predict(graph, facts).forecast.expected(wins) - wins(solved.value);
                squares += miss * miss;
                ++count;
            }
        }
        QVERIFY(count > 30);
        QVERIFY2(squares / count < 0.08, qPrintable(QString::number(squares / count)));
    }

    void theNeuralSearchFindsTheBestMoveAndTheValueWhereItSeesTheEnd() {
        Random random(4);
        dots::TranspositionTables tables(std::size_t{1} << 20);
        int right = 0;
        constexpr int games = 20;
        for (int game = 0; game < games; ++game) {
            const PositionPtr position = drawn({4, 4}, quietLines({4, 4}, 8, random));
            const Enumeration reference(*position);
            const dots::Graph graph = restOf(*position);
            SearchLimits limits({10'000}, nullptr);
            const auto [forecast, options] =
                dots::NeuralSearch(std::size_t{1} << 20).search(graph, 0, tables, limits);
            const int value = reference.value(*position);
            right += reference.valueOf(*position, graph.chain(options.front().move).line) == value &&
                             forecast.probabilities[forecast.placeOf(value)] > 0.7F
                         ? 1
                         : 0;
        }
        QVERIFY2(right >= games - 2, qPrintable(QString::number(right)));
    }

    void theNeuralSearchStopsWhenFullAndKeepsWhatFollowsTheMove() {
        dots::TranspositionTables tables(std::size_t{1} << 20);
        dots::Graph graph = restOf(*puntitoAfter({5, 5}, "1,1h 2,3v"));
        dots::NeuralSearch neuralSearch(std::size_t{256} << 10);
        SearchLimits endless({}, nullptr);
        const dots::MonteCarloTree::MoveReport best =
            neuralSearch.search(graph, 0, tables, endless).options.front();
        QVERIFY(neuralSearch.isFull() && best.visits > 2);

        graph.open(best.move);
        neuralSearch.advanceTo(graph);
        SearchLimits none({0}, nullptr);
        int kept = 0;
        for (const dots::MonteCarloTree::MoveReport& option :
             neuralSearch.search(graph, 0, tables, none).options)
            kept += option.visits;
        QVERIFY(!neuralSearch.isFull() && kept >= best.visits - 1);
    }
};

TEST_SUITE(NeuralTest)
#include "neural_test.moc"
