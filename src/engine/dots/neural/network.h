#pragma once

#include "engine/dots/neural/forecast.h"
#include "engine/dots/neural/sheet.h"

namespace puntigato::dots {

/// Where on its sheet the network's answers are, as logits.
struct Heads {
    Block value;  ///< One row, with a column for each place of a forecast.
    Block policy; ///< A row for each chain, whose first column says how good it is to open.
};

/// Writes the network's steps on the sheet, for this position.
Heads layOut(const Features& features, Sheet& sheet);

struct Prediction {
    Forecast forecast;
    std::vector<float> policy; ///< A logit for each chain of the graph, by its id.
};

/// Judges a position at a glance. It serves one thread.
class Network {
public:
    /// The parameters must outlive it.
    Network(NetworkKind kind, std::span<const Row> parameters) : m_kind(kind), m_parameters(parameters) {}

    NetworkKind kind() const { return m_kind; }

    /// What a prediction costs, in nodes of the solver.
    static int nodesFor(const Graph& graph) { return static_cast<int>(graph.chains().size()); }

    /// The graph must have a chain.
    Prediction predict(const Graph& graph, const ControlFacts& facts = {});

private:
    NetworkKind m_kind;
    std::span<const Row> m_parameters;
    Sheet m_sheet;
};

} // namespace puntigato::dots
