#pragma once

#include "engine/dots/master/neural_search.h"
#include "rules/random.h"

namespace puntigato::dots {

/// The resources that all the steps of one move's search share.
struct SearchContext {
    TranspositionTables& tables;
    SearchLimits& limits;
    Random& random;
    int threads = 1;
    NeuralSearch* neuralSearch = nullptr; ///< Null below `master`, the only level that uses the network.

    bool isMaster() const { return neuralSearch != nullptr; }
};

/// The moves worth trying, in a random order, so that play varies among equals.
inline std::vector<ChainId> shuffledMoves(const Graph& graph, Random& random) {
    std::vector<ChainId> moves;
    appendUsefulMoves(graph, moves);
    for (int left = static_cast<int>(moves.size()); left > 1; --left)
        std::swap(moves[left - 1], moves[random.below(left)]);
    return moves;
}

} // namespace puntigato::dots
