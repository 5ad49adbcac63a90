#pragma once

#include "engine/dots/neural/tape.h"
#include "tools/trainer/sample.h"

namespace puntigato::tools {

/// The cross-entropy losses of the network's two outputs, each summed over the samples.
struct Loss {
    double value = 0;
    double policy = 0;
};

/// The list of the network's steps, recorded for an arbitrary position. Every position has the same steps, so
/// this list shows which parameters each step uses.
const dots::ComputationTape& referenceTape(dots::NetworkKind kind);

/// Sums the gradient of the loss over a batch of samples, by backpropagation.
class Gradient {
public:
    explicit Gradient(dots::NetworkKind kind) : m_referenceTape(referenceTape(kind)) {}

    /// Starts a new sum. The parameters are not copied, and must not change until the next `restart`.
    void restart(std::span<const dots::Row> parameters);
    void add(const TrainingSample& sample);

    /// The derivative of the summed loss with respect to each parameter.
    std::span<const dots::Row> derivatives() const { return m_derivatives; }
    Loss loss() const { return m_loss; }

private:
    void backpropagate(const dots::TapeStep& step);

    const dots::ComputationTape& m_referenceTape;
    std::span<const dots::Row> m_parameters;
    /// A copy of the matrices in `m_parameters`, each of them transposed. A matrix has the same row indices
    /// here as in `m_parameters`.
    std::vector<dots::Row> m_transposedMatrices;
    std::vector<dots::Row> m_derivatives;
    dots::ComputationTape m_tape;
    /// The derivative of the loss with respect to each row that `m_tape` computed.
    std::vector<dots::Row> m_rowDerivatives;
    Loss m_loss;
};

} // namespace puntigato::tools
