#include "tools/trainer/gradient.h"

#include "engine/dots/neural/network.h"

#include <cmath>

namespace puntigato::tools {

using namespace dots;
using enum TapeStep::Operation;

namespace {

/// Returns the loss, and replaces each logit with the derivative of the loss with respect to it.
double crossEntropy(std::span<float> logits, std::span<const float> target) {
    softmax(logits);
    double loss = 0;
    for (std::size_t index = 0; index < logits.size(); ++index) {
        loss -= target[index] * std::log(logits[index] + 1e-9F);
        logits[index] -= target[index];
    }
    return loss;
}

/// The recorded steps of one evaluation of the network, for an empty board. The struct also keeps the board's
/// `Features` alive, since the steps point into them.
struct ReferenceTape {
    explicit ReferenceTape(NetworkKind kind) : features(Graph(FreeLines(DotsPosition({3, 3}, 2, 0))), kind) {
        recordForwardPass(features, tape);
    }

    Features features;
    ComputationTape tape;
};

} // namespace

const ComputationTape& referenceTape(NetworkKind kind) {
    static const ReferenceTape closeGames(NetworkKind::CloseGames);
    static const ReferenceTape largeBoards(NetworkKind::LargeBoards);
    return kind == NetworkKind::CloseGames ? closeGames.tape : largeBoards.tape;
}

void Gradient::restart(std::span<const Row> parameters) {
    m_parameters = parameters;
    m_derivatives.assign(parameters.size(), Row{});
    m_transposedMatrices.resize(parameters.size());
    for (const TapeStep& step : m_referenceTape.steps())
        if (step.operation == Multiply)
            for (int row = 0; row < rowWidth; ++row)
                for (int column = 0; column < rowWidth; ++column)
                    step.parameters.sliceOf(m_transposedMatrices)[row][column] =
                        step.parameters.sliceOf(parameters)[column][row];
    m_loss = {};
}

void Gradient::add(const TrainingSample& sample) {
    const NetworkOutputRows outputs = recordForwardPass(sample.features, m_tape);
    m_tape.run(m_parameters);
    const std::span<const Row> rows = m_tape.rows();
    m_rowDerivatives.assign(rows.size(), Row{});

    m_rowDerivatives[outputs.value.first] = rows[outputs.value.first];
    m_loss.value += crossEntropy(m_rowDerivatives[outputs.value.first], sample.value);
    std::vector<float> logits;
    std::vector<float> target;
    for (const auto [chain, share] : sample.policy) {
        logits.push_back(outputs.policy.sliceOf(rows)[chain][0]);
        target.push_back(share);
    }
    m_loss.policy += crossEntropy(logits, target);
    for (std::size_t index = 0; index < logits.size(); ++index)
        outputs.policy.sliceOf(m_rowDerivatives)[sample.policy[index].chain][0] = logits[index];

    std::for_each(m_tape.steps().rbegin(), m_tape.steps().rend(),
                  [this](const TapeStep& step) { backpropagate(step); });
}

void Gradient::backpropagate(const TapeStep& step) {
    const std::span<const Row> rows = m_tape.rows();
    const std::span<Row> to = step.to.sliceOf(m_rowDerivatives);
    const std::span<Row> from = step.from.sliceOf(m_rowDerivatives);
    switch (step.operation) {
    case Embed:
        addAgainstLinks(step.parameters.sliceOf(m_derivatives), to, step.links, step.linkWeight);
        break;
    case Gather: addAgainstLinks(from, to, step.links, step.linkWeight); break;
    case Spread: addAlongLinks(from, to, step.links, step.linkWeight); break;
    case Rectify: addWherePositive(from, to, step.to.sliceOf(rows)); break;
    case Multiply:
        addTransposedProduct(step.parameters.sliceOf(m_derivatives), step.from.sliceOf(rows), to);
        addProduct(from, to, step.parameters.sliceOf(m_transposedMatrices));
        break;
    }
}

} // namespace puntigato::tools
