#include "tools/trainer/training.h"

#include "tools/trainer/optimiser.h"
#include "tools/trainer/self_play.h"

#include <atomic>
#include <deque>
#include <thread>

namespace puntigato::tools {
namespace {

using dots::Row;

constexpr int samplesPerBatch = 128;
/// Over this last fraction of the generations, the learning rate falls to zero.
constexpr float rateDecayShare = 0.7F;
constexpr std::size_t maxSamplesKept = 500'000;

BoardSize pickBoard(dots::NetworkKind kind, Random& random) {
    static constexpr std::array large{BoardSize{7, 7},  BoardSize{8, 8},   BoardSize{8, 8},
                                      BoardSize{9, 9},  BoardSize{9, 9},   BoardSize{9, 9},
                                      BoardSize{9, 9},  BoardSize{9, 9},   BoardSize{9, 9},
                                      BoardSize{7, 10}, BoardSize{10, 10}, BoardSize{10, 10}};
    if (kind == dots::NetworkKind::LargeBoards)
        return random.pick(large);
    static constexpr std::array others{BoardSize{5, 5}, BoardSize{5, 5}, BoardSize{4, 6}, BoardSize{4, 6},
                                       BoardSize{5, 6}, BoardSize{4, 8}, BoardSize{7, 7}, BoardSize{7, 7},
                                       BoardSize{8, 8}, BoardSize{9, 9}, BoardSize{9, 9}, BoardSize{10, 10}};
    return random.below(100) < 68 ? BoardSize{6, 6} : random.pick(others);
}

Loss trainOnBatches(Optimiser& optimiser, const std::deque<TrainingSample>& samples,
                    const TrainingSchedule& schedule, float rate, Random& random) {
    const int batches = schedule.batches;
    Loss mean;
    Gradient gradient(schedule.kind);
    for (int batch = 0; batch < batches && !samples.empty(); ++batch) {
        gradient.restart(optimiser.parameters());
        for (int drawn = 0; drawn < samplesPerBatch; ++drawn)
            gradient.add(samples[random.below(static_cast<int>(samples.size()))]);
        optimiser.takeStep(gradient.derivatives(), rate);
        mean.value += gradient.loss().value / (batches * samplesPerBatch);
        mean.policy += gradient.loss().policy / (batches * samplesPerBatch);
    }
    return mean;
}

} // namespace

std::vector<Row> train(const TrainingSchedule& schedule,
                       const std::function<void(const TrainingProgress&)>& report) {
    Random random(schedule.seed);
    Optimiser optimiser(schedule.kind, initialParameters(schedule.kind, random));
    const auto parameters = [&] {
        return std::vector(optimiser.parameters().begin(), optimiser.parameters().end());
    };
    std::deque<TrainingSample> samples;
    std::size_t total = 0;
    for (int generation = 0; generation < schedule.generations; ++generation) {
        const std::vector<Row> player = parameters();
        const Key seed = mixBits(schedule.seed) + static_cast<Key>(generation) * schedule.games;
        std::vector<std::vector<TrainingSample>> games(schedule.games);
        std::atomic<int> next = 0;
        const auto play = [&] {
            for (int game = next++; game < schedule.games; game = next++) {
                Random dice(seed + game);
                games[game] = selfPlay(pickBoard(schedule.kind, dice), {schedule.kind, player}, dice);
            }
        };
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < schedule.threads; ++thread)
            helpers.emplace_back(play);
        const float left = 1 - static_cast<float>(generation) / static_cast<float>(schedule.generations);
        const Loss loss =
            trainOnBatches(optimiser, samples, schedule,
                           schedule.initialLearningRate * std::min(1.0F, left / rateDecayShare), random);
        play();
        helpers.clear();

        for (std::vector<TrainingSample>& game : games) {
            total += game.size();
            std::ranges::move(game, std::back_inserter(samples));
        }
        // Drop the oldest samples. Their target values came from an earlier, weaker version of the network.
        while (samples.size() > std::min(total / 2, maxSamplesKept))
            samples.pop_front();
        report({generation + 1, total, loss});
    }
    return parameters();
}

} // namespace puntigato::tools
