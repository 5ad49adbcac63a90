#include "engine/dots/search/control_facts.h"

#include "engine/dots/search/nimstring.h"

namespace puntigato::dots {

std::optional<bool> ControlFacts::isControlKeptBy(ChainId move) const {
    if (moverHasControl == false)
        return false;
    return keptByMove.empty() ? std::nullopt : keptByMove[move];
}

ControlFacts probeControl(Graph& graph, std::optional<bool> known, ControlProbeBudget budget,
                          TranspositionTable& nimbers, SearchLimits& limits) {
    const auto moverLoses = [&](std::int64_t nodes) {
        std::optional<bool> loses;
        limits.runWithin(limits.afterMoreNodes(nodes),
                         [&] { loses = Nimstring(nimbers, limits).moverLoses(graph); });
        return loses;
    };
    ControlFacts facts{known};
    // Search even if the mover is known to have control: the search finds a move that keeps control, and
    // stores that in the table for the loop below.
    if (known != false)
        if (const auto loses = moverLoses(budget.position))
            facts.moverHasControl = !*loses;
    if (facts.moverHasControl != true)
        return facts;

    facts.keptByMove.resize(graph.chainIdLimit());
    std::vector<ChainId> moves;
    appendUsefulMoves(graph, moves);
    for (const ChainId move : moves) {
        const bool isLong = graph.open(move).handBackCount > 0;
        facts.keptByMove[move] = isLong ? false : moverLoses(budget.eachMove);
        graph.undo();
    }
    return facts;
}

} // namespace puntigato::dots
