#pragma once

#include "tools/trainer/gradient.h"

#include <functional>

namespace puntigato::tools {

/// The settings of a training run. In each generation the network plays against itself, and meanwhile learns
/// from the games of the earlier generations.
struct TrainingSchedule {
    dots::NetworkKind kind = dots::NetworkKind::CloseGames;
    std::uint64_t seed = 1;
    int generations = 0;
    int games = 100;
    int batches = 200;
    float initialLearningRate = 0.006F; ///< The rate falls to zero in the later generations.
    int threads = 2; ///< The number of threads affects only the time taken, and not the result.
};

struct TrainingProgress {
    int generation;
    std::size_t totalSampleCount; ///< How many samples all the generations so far have produced.
    Loss loss;                    ///< The mean loss per sample over this generation's batches.
};

/// Trains a network, calls `report` after each generation, and returns the parameters. The same schedule
/// always gives the same parameters.
std::vector<dots::Row> train(const TrainingSchedule& schedule,
                             const std::function<void(const TrainingProgress&)>& report);

} // namespace puntigato::tools
