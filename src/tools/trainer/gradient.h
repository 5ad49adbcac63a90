#pragma once

#include "engine/dots/neural/tape.h"
#include "tools/trainer/sample.h"

namespace puntigato::tools {

/// Cross-entropies, summed over samples.
struct Loss {
    double value = 0;
    double policy = 0;
};

/// A tape with the network's steps, recorded for an arbitrary position. Every position has the same steps, so
/// the tape shows which parameters each step uses.
const dots::Tape& referenceTape(dots::NetworkKind kind);

/// Sums the gradient of the loss over a batch of samples, by backpropagation.
class Gradient {
public:
    explicit Gradient(dots::NetworkKind kind) : m_referenceTape(referenceTape(kind)) {}

    /// Starts a new sum. The parameters are not copied, and must not change until the next `restart`.
    void restart(std::span<const dots::Row> parameters);
    void add(const Sample& sample);

    /// The derivative of the summed loss with respect to each parameter.
    std::span<const dots::Row> slopes() const { return m_slopes; }
    Loss loss() const { return m_loss; }

private:
    void backpropagate(const dots::Step& step);

    const dots::Tape& m_referenceTape;
    std::span<const dots::Row> m_parameters;
    /// The transpose of each matrix of `m_parameters`, at the same rows.
    std::vector<dots::Row> m_transposed;
    std::vector<dots::Row> m_slopes;
    dots::Tape m_tape;
    std::vector<dots::Row> m_errors; ///< The derivative of the loss with respect to each row of the tape.
    Loss m_loss;
};

} // namespace puntigato::tools
