#include "engine/dots/neural/network.h"

namespace puntigato::dots {
namespace {

constexpr int layers = 5;

/// Adds a residual layer that works on the board's row alone. That is a single row, so the extra layer is
/// cheap.
void addBoardLayer(RowRange board, ComputationTape& tape) {
    const RowRange activations = tape.recordRectify(board);
    for (int branch = 0; branch < 2; ++branch)
        tape.recordAddProduct(board, tape.recordRectify(tape.recordMultiply(activations)));
}

} // namespace

// In each layer, every group is updated from its chains, and then every chain is updated from its groups.
NetworkOutputRows recordForwardPass(const Features& features, ComputationTape& tape) {
    tape.clear();
    const RowRange chains = tape.recordEmbed(features.chains);
    const RowRange joints = tape.recordEmbed(features.joints);
    const RowRange cycles = tape.recordEmbed(features.cycles);
    const RowRange board = tape.recordEmbed(features.board);
    const std::array groupKinds{std::pair(joints, &features.joints), std::pair(cycles, &features.cycles),
                                std::pair(board, &features.board)};
    RowRange activations = tape.recordRectify(chains);
    for (int layer = 0; layer < layers; ++layer) {
        for (const auto& [block, groups] : groupKinds)
            tape.recordAddProduct(block, tape.recordGather(activations, *groups));
        addBoardLayer(board, tape);
        const RowRange messages = tape.recordMultiply(activations);
        for (const auto& [block, groups] : groupKinds)
            tape.recordSpread(messages, tape.recordMultiply(tape.recordRectify(block)), *groups);
        tape.recordAddProduct(chains, tape.recordRectify(messages));
        activations = tape.recordRectify(chains);
    }
    tape.recordAddProduct(board, tape.recordGather(activations, features.board));
    addBoardLayer(board, tape);
    addBoardLayer(board, tape);
    return {tape.recordMultiply(board), tape.recordMultiply(activations)};
}

Prediction Network::predict(const Graph& graph, const ControlFacts& facts) {
    const Features features(graph, m_kind, facts);
    const NetworkOutputRows outputs = recordForwardPass(features, m_tape);
    m_tape.run(m_parameters);
    const std::span<const Row> rows = m_tape.rows();
    Prediction prediction{{rows[outputs.value.first], graph.boxes() & 1},
                          std::vector<float>(graph.chainIdLimit())};
    softmax(prediction.forecast.probabilities);
    for (int row = outputs.policy.first; const ChainId id : graph.chains())
        prediction.policy[id] = rows[row++][0];
    return prediction;
}

} // namespace puntigato::dots
