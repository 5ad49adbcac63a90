#pragma once

#include "tools/trainer/gradient.h"

#include <functional>

namespace puntigato::tools {

/// In each generation the network plays itself, and meanwhile learns from the games of the earlier ones.
struct Schedule {
    dots::NetworkKind kind = dots::NetworkKind::CloseGames;
    std::uint64_t seed = 1;
    int generations = 0;
    int games = 100;
    int batches = 200;
    float rate = 0.006F; ///< Of learning, until it begins to fall.
    int threads = 2;     ///< They change nothing but the time.
};

struct Progress {
    int generation;
    std::size_t samples; ///< So far.
    Loss loss;           ///< The mean of this generation's batches.
};

/// The same schedule always gives the same parameters.
std::vector<dots::Row> train(const Schedule& schedule, const std::function<void(const Progress&)>& report);

} // namespace puntigato::tools
