#include "engine/dots/master/proof.h"

#include "engine/team.h"

#include <mutex>

namespace puntigato::dots {

Proof prove(const Graph& graph, int firstTarget, Workshop& shop) {
    std::mutex mutex;
    // The lower bound starts out of reach, so that the bounds cannot meet without a move.
    Proof proof{{-graph.boxes() - 2, graph.boxes()}, std::nullopt};
    race(shop.meter, shop.threads, [&](Meter& meter, int /*index*/) {
        Solver solver(graph, shop.memory.solver, meter, shop.threads > 1);
        std::unique_lock lock(mutex);
        for (int guess = firstTarget; !proof.isExact();) {
            const int target = std::clamp(guess, proof.worth.lower + 1, proof.worth.upper);
            lock.unlock();
            const auto [bound, move] = solver.findMove(target);
            lock.lock();
            if (bound < target)
                proof.worth.upper = std::min(proof.worth.upper, bound);
            else if (bound > proof.worth.lower)
                proof = {{bound, proof.worth.upper}, move};
            guess = bound;
        }
    });
    return proof;
}

ChainId hardestToAnswer(const Graph& graph, int worth, ChainId proved, Workshop& shop) {
    ChainId hardest = proved;
    double fewest = 2;
    shop.meter.within({}, [&] {
        Solver solver(graph, shop.memory.solver, shop.meter);
        for (const ChainId move : shuffledMoves(graph, shop.random)) {
            if (solver.testMove(move, worth) < worth)
                continue;
            const Gift gift = solver.graph().open(move);
            // After a long chain is opened there are two answers: take all, or hand some back.
            double share = 0.5;
            if (const auto live = solver.graph().chains(); gift.declinable == 0 && !live.empty()) {
                const std::vector<ChainId> replies(live.begin(), live.end());
                const int needed = -worth - gift.boxes;
                share =
                    static_cast<double>(std::ranges::count_if(
                        replies, [&](ChainId reply) { return solver.testMove(reply, needed) >= needed; })) /
                    static_cast<double>(replies.size());
            }
            solver.graph().undo();
            if (share < fewest) {
                fewest = share;
                hardest = move;
            }
        }
    });
    return hardest;
}

} // namespace puntigato::dots
