#pragma once

#include "engine/dots/neural/forecast.h"
#include "engine/dots/neural/tape.h"

namespace puntigato::dots {

/// The rows of the tape that hold the network's outputs, as logits.
struct Heads {
    Block value;  ///< One row, with a column for each place of a forecast.
    Block policy; ///< A row for each chain, whose first column says how good it is to open.
};

/// Clears the tape, and records on it the steps that evaluate this position. `Tape::run` then performs them.
Heads recordForwardPass(const Features& features, Tape& tape);

/// The network's outputs for one position.
struct Prediction {
    Forecast forecast;
    /// For each chain, indexed by its id, a logit that says how good it is to open.
    std::vector<float> policy;
};

/// A neural network that estimates the value and the good moves of a position without a search. Only one
/// thread may use an instance at a time.
class Network {
public:
    /// The parameters are not copied, and must outlive the network.
    Network(NetworkKind kind, std::span<const Row> parameters) : m_kind(kind), m_parameters(parameters) {}

    NetworkKind kind() const { return m_kind; }

    /// What one prediction costs, counted in nodes of the solver.
    static int nodesFor(const Graph& graph) { return static_cast<int>(graph.chains().size()); }

    /// The graph must have a chain.
    Prediction predict(const Graph& graph, const ControlFacts& facts = {});

private:
    NetworkKind m_kind;
    std::span<const Row> m_parameters;
    Tape m_tape;
};

} // namespace puntigato::dots
