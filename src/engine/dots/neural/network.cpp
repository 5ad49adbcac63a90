#include "engine/dots/neural/network.h"

namespace puntigato::dots {
namespace {

constexpr int layers = 5;

/// Adds a residual layer that works on the board's row alone. That is a single row, so the extra layer is
/// cheap.
void addBoardLayer(Block board, Tape& tape) {
    const Block activations = tape.rectified(board);
    for (int branch = 0; branch < 2; ++branch)
        tape.addProduct(board, tape.rectified(tape.multiplied(activations)));
}

} // namespace

// In each layer, every group is updated from its chains, and then every chain is updated from its groups.
Heads recordForwardPass(const Features& features, Tape& tape) {
    tape.clear();
    const Block chains = tape.embedded(features.chains);
    const Block joints = tape.embedded(features.joints);
    const Block cycles = tape.embedded(features.cycles);
    const Block board = tape.embedded(features.board);
    const std::array sorts{std::pair(joints, &features.joints), std::pair(cycles, &features.cycles),
                           std::pair(board, &features.board)};
    Block activations = tape.rectified(chains);
    for (int layer = 0; layer < layers; ++layer) {
        for (const auto& [block, groups] : sorts)
            tape.addProduct(block, tape.gathered(activations, *groups));
        addBoardLayer(board, tape);
        const Block messages = tape.multiplied(activations);
        for (const auto& [block, groups] : sorts)
            tape.spread(messages, tape.multiplied(tape.rectified(block)), *groups);
        tape.addProduct(chains, tape.rectified(messages));
        activations = tape.rectified(chains);
    }
    tape.addProduct(board, tape.gathered(activations, features.board));
    addBoardLayer(board, tape);
    addBoardLayer(board, tape);
    return {tape.multiplied(board), tape.multiplied(activations)};
}

Prediction Network::predict(const Graph& graph, const ControlFacts& facts) {
    const Features features(graph, m_kind, facts);
    const Heads heads = recordForwardPass(features, m_tape);
    m_tape.run(m_parameters);
    const std::span<const Row> rows = m_tape.rows();
    Prediction prediction{{rows[heads.value.first], graph.boxes() & 1},
                          std::vector<float>(graph.chainLimit())};
    softmax(prediction.forecast.shares);
    for (int row = heads.policy.first; const ChainId id : graph.chains())
        prediction.policy[id] = rows[row++][0];
    return prediction;
}

} // namespace puntigato::dots
