#include "engine/dots/neural/network.h"

namespace puntigato::dots {
namespace {

constexpr int layers = 5;

/// The board is one row, so it can afford to think more.
void reflect(Block board, Sheet& sheet) {
    const Block known = sheet.rectified(board);
    for (int branch = 0; branch < 2; ++branch)
        sheet.addProduct(board, sheet.rectified(sheet.multiplied(known)));
}

} // namespace

// In each layer every group hears from its chains, and then every chain from its groups.
Heads layOut(const Features& features, Sheet& sheet) {
    sheet.clear();
    const Block chains = sheet.embedded(features.chains);
    const Block joints = sheet.embedded(features.joints);
    const Block cycles = sheet.embedded(features.cycles);
    const Block board = sheet.embedded(features.board);
    const std::array sorts{std::pair(joints, &features.joints), std::pair(cycles, &features.cycles),
                           std::pair(board, &features.board)};
    Block known = sheet.rectified(chains);
    for (int layer = 0; layer < layers; ++layer) {
        for (const auto& [block, groups] : sorts)
            sheet.addProduct(block, sheet.gathered(known, *groups));
        reflect(board, sheet);
        const Block heard = sheet.multiplied(known);
        for (const auto& [block, groups] : sorts)
            sheet.spread(heard, sheet.multiplied(sheet.rectified(block)), *groups);
        sheet.addProduct(chains, sheet.rectified(heard));
        known = sheet.rectified(chains);
    }
    sheet.addProduct(board, sheet.gathered(known, features.board));
    reflect(board, sheet);
    reflect(board, sheet);
    return {sheet.multiplied(board), sheet.multiplied(known)};
}

Prediction Network::predict(const Graph& graph, const ControlFacts& facts) {
    const Features features(graph, m_kind, facts);
    const Heads heads = layOut(features, m_sheet);
    m_sheet.run(m_parameters);
    const std::span<const Row> rows = m_sheet.rows();
    Prediction prediction{{rows[heads.value.first], graph.boxes() & 1},
                          std::vector<float>(graph.chainLimit())};
    softmax(prediction.forecast.shares);
    for (int row = heads.policy.first; const ChainId id : graph.chains())
        prediction.policy[id] = rows[row++][0];
    return prediction;
}

} // namespace puntigato::dots
