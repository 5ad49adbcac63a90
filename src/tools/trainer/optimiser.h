#pragma once

#include "engine/dots/neural/tape.h"
#include "rules/random.h"

#include <vector>

namespace puntigato::tools {

/// The parameters at the start of training. The network for close games starts with random values. The
/// network for large boards starts as a copy of the trained network for close games. It has more embedding
/// rows, because its inputs also say who has control. So each embedding is copied once for each state of
/// control.
std::vector<dots::Row> initialParameters(dots::NetworkKind kind, Random& random);

/// Holds the network's parameters, and updates them by gradient descent. The weight matrices are updated with
/// the Muon algorithm (Keller Jordan and others), which steps equally far in every direction. The embeddings
/// are updated with the Adam algorithm (Kingma and Ba).
class Optimiser {
public:
    Optimiser(dots::NetworkKind kind, std::vector<dots::Row> parameters);

    std::span<const dots::Row> parameters() const { return m_parameters; }
    /// Takes one step against the gradient `derivatives`, with this learning rate.
    void takeStep(std::span<const dots::Row> derivatives, float learningRate);

private:
    const dots::ComputationTape& m_referenceTape;
    std::vector<dots::Row> m_parameters;
    std::vector<dots::Row> m_momentum;
    std::vector<dots::Row> m_variance;
    int m_stepsTaken = 0;
};

} // namespace puntigato::tools
