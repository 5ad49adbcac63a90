#pragma once

#include "engine/dots/neural/forecast.h"
#include "engine/dots/neural/tape.h"

namespace puntigato::dots {

/// Where the network's two outputs are, among the rows of numbers that a `ComputationTape` computes. Both
/// outputs are logits, which `softmax` turns into probabilities.
struct NetworkOutputRows {
    RowRange value;  ///< One row, with a column for each possible value of the position.
    RowRange policy; ///< One row for each chain. Its first column rates opening that chain.
};

/// Replaces the steps in `tape` with those that evaluate the network on these features. Nothing is computed
/// until the tape's `run` is called.
NetworkOutputRows recordForwardPass(const Features& features, ComputationTape& tape);

/// The network's outputs for one position.
struct Prediction {
    ValueForecast forecast;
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

    /// The time that one prediction takes, as the number of nodes that the solver searches in that time.
    static int costInNodes(const Graph& graph) { return static_cast<int>(graph.chains().size()); }

    /// Evaluates the network on this position, which must have at least one chain.
    Prediction predict(const Graph& graph, const ControlFacts& facts = {});

private:
    NetworkKind m_kind;
    std::span<const Row> m_parameters;
    ComputationTape m_tape;
};

} // namespace puntigato::dots
