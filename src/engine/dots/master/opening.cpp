#include "engine/dots/master/opening.h"

#include "engine/dots/master/playouts.h"
#include "engine/dots/weights.h"

namespace puntigato::dots {
namespace {

/// Plays one game from this move on, with both sides giving away as little as they can. Returns the lead that
/// a player with control would gain from the long chains and loops of that game.
int controlWorthAfter(ChainId move, Graph& graph, SearchContext& context) {
    context.limits.tick();
    const Gift gift = graph.open(move);
    const int rest =
        graph.chains().empty() ? 0 : controlWorthAfter(cheapestMove(graph, context.random), graph, context);
    graph.undo();
    return rest + (gift.handBackCount > 0 ? gift.boxes - 2 * gift.handBackCount : 0);
}

} // namespace

void rankSafeLines(const Graph& graph, std::span<ChainId> safeLines, SearchContext& context) {
    std::vector<int> worths(graph.chainIdLimit());
    context.limits.runWithin({}, [&] {
        Graph scratch = graph;
        std::vector<int> running = worths;
        for (int round = 0; round < weights::playout::maxSafeLineRounds && safeLines.size() > 1; ++round) {
            for (const ChainId move : safeLines)
                running[move] += controlWorthAfter(move, scratch, context);
            // Keep only whole rounds, so that all lines are compared over equally many games.
            worths = running;
        }
    });
    std::ranges::stable_sort(safeLines, std::greater(), [&](ChainId move) { return worths[move]; });
}

} // namespace puntigato::dots
