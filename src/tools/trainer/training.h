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
    int games = 100;     ///< The games in each generation.
    int batches = 200;   ///< The batches to learn from in each generation.
    float rate = 0.006F; ///< The learning rate, until it begins to fall.
    int threads = 2;     ///< The number of threads affects only the time taken, and not the result.
};

struct TrainingProgress {
    int generation;
    std::size_t samples; ///< How many samples all the generations so far have produced.
    Loss loss;           ///< The mean loss per sample over this generation's batches.
};

/// Trains a network, calls `report` after each generation, and returns the parameters. The same schedule
/// always gives the same parameters.
std::vector<dots::Row> train(const TrainingSchedule& schedule,
                             const std::function<void(const TrainingProgress&)>& report);

} // namespace puntigato::tools
