#include "engine/dots/search/control_facts.h"

#include "engine/dots/search/nimstring.h"

namespace puntigato::dots {

std::optional<bool> ControlFacts::isKeptBy(ChainId move) const {
    if (moverHasControl == false)
        return false;
    return keptByMove.empty() ? std::nullopt : keptByMove[move];
}

ControlFacts scoutControl(Graph& graph, std::optional<bool> known, ScoutingEffort effort,
                          TranspositionTable& nimbers, SearchLimits& limits) {
    const auto moverLoses = [&](std::int64_t nodes) {
        std::optional<bool> loses;
        limits.within(limits.after(nodes), [&] { loses = Nimstring(nimbers, limits).moverLoses(graph); });
        return loses;
    };
    ControlFacts facts{known};
    // Even if the mover is known to have control, this search leaves a move that keeps it in the table.
    if (known != false)
        if (const auto loses = moverLoses(effort.position))
            facts.moverHasControl = !*loses;
    if (facts.moverHasControl != true)
        return facts;

    facts.keptByMove.resize(graph.chainLimit());
    std::vector<ChainId> moves;
    listMoves(graph, moves);
    for (const ChainId move : moves) {
        const bool isLong = graph.open(move).declinable > 0;
        facts.keptByMove[move] = isLong ? false : moverLoses(effort.eachMove);
        graph.undo();
    }
    return facts;
}

} // namespace puntigato::dots
