#include "engine/dots/neural/trained.h"

#include "engine/dots/weights.h"

namespace puntigato::dots {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the files set the sizes.
constexpr std::int16_t closeGames[] = {
#include "engine/dots/neural/close_games.inc"
};
constexpr std::int16_t largeBoards[] = {
#include "engine/dots/neural/large_boards.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

std::vector<Row> rowsOf(std::span<const std::int16_t> stored) {
    std::vector<Row> rows(stored.size() / rowWidth);
    for (std::size_t index = 0; index < stored.size(); ++index)
        rows[index / rowWidth][index % rowWidth] = static_cast<float>(stored[index]) / parameterScale;
    return rows;
}

} // namespace

std::span<const Row> trainedParameters(NetworkKind kind) {
    if (kind == NetworkKind::CloseGames) {
        static const std::vector<Row> rows = rowsOf(closeGames);
        return rows;
    }
    static const std::vector<Row> rows = rowsOf(largeBoards);
    return rows;
}

bool isControlDecisive(const Graph& graph) {
    return graph.boxes() >= weights::boxesForControlToDecide;
}

Network networkFor(const Graph& graph) {
    const NetworkKind kind = isControlDecisive(graph) ? NetworkKind::LargeBoards : NetworkKind::CloseGames;
    return {kind, trainedParameters(kind)};
}

bool isWithinTrainedSizes(const Graph& graph) {
    return graph.turns() <= weights::network::maxTurns && graph.boxes() <= weights::network::maxBoxes;
}

} // namespace puntigato::dots
