#include "engine/dots/neural/trained.h"
#include "tools/trainer/training.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <thread>

using namespace puntigato;

/// Trains one of the two networks, and prints the contents of its `.inc` file for `engine/dots/neural/`.
int main(int count, char** arguments) {
    const std::string_view name = count == 2 ? arguments[1] : "";
    if (name != "close_games" && name != "large_boards") {
        std::cerr << "Usage: train-network close_games|large_boards\n";
        return 2;
    }
    tools::TrainingSchedule schedule{.generations = 900};
    if (name == "large_boards")
        schedule = {.kind = dots::NetworkKind::LargeBoards,
                    .generations = 120,
                    .batches = 120,
                    .initialLearningRate = 0.004F};
    schedule.threads = static_cast<int>(std::thread::hardware_concurrency());
    const std::vector<dots::Row> parameters = train(schedule, [](const tools::TrainingProgress& progress) {
        std::cerr << std::fixed << std::setprecision(6) << "generation " << progress.generation << ": "
                  << progress.totalSampleCount << " positions, loss " << progress.loss.value
                  << " in value and " << progress.loss.policy << " in policy\n";
    });
    std::cout << "// Written by train-network: a row on each line, in " << dots::parameterScale << "ths.\n";
    for (const dots::Row& row : parameters) {
        for (const float parameter : row)
            std::cout << std::lround(parameter * dots::parameterScale) << ',';
        std::cout << '\n';
    }
}
