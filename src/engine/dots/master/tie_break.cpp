#include "engine/dots/master/tie_break.h"

namespace puntigato::dots {
namespace {

/// The fraction of the mover's moves whose value is at least `target`.
double fractionOfMovesReaching(int target, Solver& solver) {
    const std::vector<ChainId> moves(solver.graph().chains().begin(), solver.graph().chains().end());
    const auto right =
        std::ranges::count_if(moves, [&](ChainId move) { return solver.testMove(move, target) >= target; });
    return static_cast<double>(right) / static_cast<double>(moves.size());
}

} // namespace

ChainId moveHardestToAnswer(const Graph& graph, int value, ChainId proved, SearchContext& context) {
    ChainId hardest = proved;
    double lowestEase = 2;
    context.limits.runWithin({}, [&] {
        Solver solver(graph, context.tables, context.limits);
        for (const ChainId move : shuffledMoves(graph, context.random)) {
            if (solver.testMove(move, value) < value)
                continue;
            const Gift gift = solver.graph().open(move);
            // `ease` is the fraction of the opponent's replies that are best. After a long chain is opened it
            // is taken as a half, since there are two replies: take all, or hand some back.
            const double ease = gift.handBackCount == 0 && !solver.graph().chains().empty()
                                    ? fractionOfMovesReaching(-value - gift.boxes, solver)
                                    : 0.5;
            solver.graph().undo();
            if (ease < lowestEase) {
                lowestEase = ease;
                hardest = move;
            }
        }
    });
    return hardest;
}

} // namespace puntigato::dots
