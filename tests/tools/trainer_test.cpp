#include "engine/dots/neural/trained.h"
#include "support/suite.h"
#include "tools/trainer/optimiser.h"
#include "tools/trainer/self_play.h"
#include "tools/trainer/training.h"

#include <numeric>

using namespace puntigato;
using namespace puntigato::tools;
using enum dots::NetworkKind;

namespace {

double lossOf(std::span<const dots::Row> parameters, const std::vector<TrainingSample>& samples,
              Gradient& gradient) {
    gradient.restart(parameters);
    for (const TrainingSample& sample : samples)
        gradient.add(sample);
    return gradient.loss().value + gradient.loss().policy;
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private slots:
    void aGamesLabelsAreSharesAndItsLastAreCertain() {
        Random random(1);
        const Optimiser optimiser(CloseGames, initialParameters(CloseGames, random));
        const std::vector<TrainingSample> samples =
            selfPlay({5, 5}, {CloseGames, optimiser.parameters()}, random);
        QVERIFY(samples.size() > 5);
        for (const TrainingSample& sample : samples) {
            float policy = 0;
            for (const TrainingSample::MoveProbability& each : sample.policy)
                policy += each.share;
            QVERIFY(std::abs(policy - 1) < 1e-3F);
            QVERIFY(std::abs(std::reduce(sample.value.begin(), sample.value.end()) - 1) < 1e-3F);
        }
        QCOMPARE(std::ranges::max(samples.front().value), 1.0F);
        QVERIFY(std::ranges::max(samples.back().value) < 1);
    }

    void everyStepsSlopeIsWhatASmallChangeDoesToTheLoss() {
        Random random(2);
        const Optimiser optimiser(CloseGames, initialParameters(CloseGames, random));
        const std::vector samples{selfPlay({4, 5}, {CloseGames, optimiser.parameters()}, random).back()};
        const std::vector start(optimiser.parameters().begin(), optimiser.parameters().end());
        Gradient gradient(CloseGames);
        lossOf(start, samples, gradient);
        const std::vector derivatives(gradient.derivatives().begin(), gradient.derivatives().end());
        for (const dots::TapeStep& step : referenceTape(CloseGames).steps()) {
            if (step.parameters.count == 0)
                continue;
            double squares = 0;
            for (const dots::Row& row : step.parameters.sliceOf(derivatives))
                squares += std::inner_product(row.begin(), row.end(), row.begin(), 0.0);
            const auto steepness = static_cast<float>(std::sqrt(squares));
            QVERIFY(steepness > 0);
            const auto lossUphill = [&](float distance) {
                std::vector<dots::Row> moved = start;
                for (int row = step.parameters.first; row < step.parameters.first + step.parameters.count;
                     ++row)
                    for (int column = 0; column < dots::rowWidth; ++column)
                        moved[row][column] += distance * derivatives[row][column] / steepness;
                return lossOf(moved, samples, gradient);
            };
            const double measured = (lossUphill(0.002F) - lossUphill(-0.002F)) / 0.004;
            QVERIFY2(std::abs(measured - steepness) < 0.1 * steepness + 0.002,
                     qPrintable(QString("%1 for %2").arg(measured).arg(steepness)));
        }
    }

    void descendingLowersTheLoss() {
        Random random(3);
        Optimiser optimiser(CloseGames, initialParameters(CloseGames, random));
        const std::vector<TrainingSample> samples =
            selfPlay({4, 4}, {CloseGames, optimiser.parameters()}, random);
        Gradient gradient(CloseGames);
        lossOf(optimiser.parameters(), samples, gradient);
        const double before = gradient.loss().value;
        for (int step = 0; step < 20; ++step) {
            optimiser.takeStep(gradient.derivatives(), 0.01F);
            lossOf(optimiser.parameters(), samples, gradient);
        }
        QVERIFY(gradient.loss().value < 0.7 * before);
    }

    void theNetworkForLargeBoardsStartsOutAsTheOther() {
        Random random(4);
        const std::vector<dots::Row> first = initialParameters(LargeBoards, random);
        const dots::Graph graph{dots::FreeLines(DotsPosition({5, 6}, 2, 0))};
        const dots::ValueForecast known = dots::networkFor(graph).predict(graph).forecast;
        for (const bool hasControl : {false, true})
            QVERIFY(dots::Network(LargeBoards, first).predict(graph, {hasControl}).forecast.probabilities ==
                    known.probabilities);
        QVERIFY(selfPlay({7, 7}, {LargeBoards, first}, random).size() > 5);
    }

    void theSeedAloneDecidesTheParameters() {
        const auto trained = [](std::uint64_t seed, int threads) {
            return train({.seed = seed, .generations = 2, .games = 2, .batches = 1, .threads = threads},
                         [](const TrainingProgress&) {});
        };
        const std::vector<dots::Row> first = trained(1, 1);
        QVERIFY(trained(1, 2) == first);
        QVERIFY(trained(2, 2) != first);
    }
};

TEST_SUITE(TrainerTest)
#include "trainer_test.moc"
