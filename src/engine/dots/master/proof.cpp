#include "engine/dots/master/proof.h"

#include "engine/team.h"

#include <mutex>

namespace puntigato::dots {

namespace {

void noteMove(Proof& proof, ChainId move, int lowerBound) {
    if (lowerBound > proof.worth.lower) {
        proof.worth.lower = lowerBound;
        proof.move = move;
    }
}

} // namespace

void narrow(Proof& proof, const Graph& graph, int firstTarget, Workshop& shop) {
    std::mutex mutex;
    race(shop.meter, shop.threads, [&](Meter& meter) {
        Solver solver(graph, shop.memory, meter, shop.threads > 1);
        std::unique_lock lock(mutex);
        for (int guess = firstTarget; !proof.isExact();) {
            const int target = std::clamp(guess, proof.worth.lower + 1, proof.worth.upper);
            lock.unlock();
            const auto [bound, move] = solver.findMove(target);
            lock.lock();
            if (bound < target)
                proof.worth.upper = std::min(proof.worth.upper, bound);
            else
                noteMove(proof, move, bound);
            guess = bound;
        }
    });
}

void testHopes(Proof& proof, const Graph& graph, std::vector<ChainId>& hopes, int target, Workshop& shop) {
    for (; !hopes.empty(); hopes.erase(hopes.begin())) {
        std::atomic<int> bound = 0;
        if (!race(shop.meter, shop.threads, [&](Meter& meter) {
                bound = Solver(graph, shop.memory, meter, shop.threads > 1).testMove(hopes.front(), target);
            }))
            return;
        if (bound >= target)
            return noteMove(proof, hopes.front(), bound);
    }
}

ChainId hardestToAnswer(const Graph& graph, int worth, ChainId proved, Workshop& shop) {
    ChainId hardest = proved;
    double fewest = 2;
    shop.meter.within({}, [&] {
        Solver solver(graph, shop.memory, shop.meter);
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
