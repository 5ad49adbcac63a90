#pragma once

#include "engine/dots/neural/tape.h"
#include "rules/random.h"

#include <vector>

namespace puntigato::tools {

/// The parameters that training starts from. The network for close games starts at random. The network for
/// large boards starts as a copy of the trained network for close games, whose embeddings are repeated for
/// each state of control.
std::vector<dots::Row> initialParameters(dots::NetworkKind kind, Random& random);

/// Holds the parameters, and updates them by gradient descent. The matrices use Muon (Keller Jordan and
/// others), which steps equally far in every direction. The embeddings use Adam (Kingma and Ba).
class Optimiser {
public:
    Optimiser(dots::NetworkKind kind, std::vector<dots::Row> parameters);

    std::span<const dots::Row> parameters() const { return m_parameters; }
    /// Takes one step against the gradient `derivatives`, with this learning rate.
    void takeStep(std::span<const dots::Row> derivatives, float rate);

private:
    const dots::ComputationTape& m_referenceTape;
    std::vector<dots::Row> m_parameters;
    std::vector<dots::Row> m_momentum;
    std::vector<dots::Row> m_variance;
    int m_steps = 0;
};

} // namespace puntigato::tools
