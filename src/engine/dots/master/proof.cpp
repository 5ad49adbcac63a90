#include "engine/dots/master/proof.h"

#include "engine/core/parallel.h"

#include <mutex>

namespace puntigato::dots {

namespace {

void noteMove(Proof& proof, ChainId move, int lowerBound) {
    if (lowerBound > proof.value.lower) {
        proof.value.lower = lowerBound;
        proof.move = move;
    }
}

} // namespace

void mtdf(Proof& proof, const Graph& graph, int firstTarget, SearchContext& context) {
    std::mutex mutex;
    runInParallel(context.limits, context.threads, [&](SearchLimits& limits) {
        Solver solver(graph, context.tables, limits, context.threads > 1);
        std::unique_lock lock(mutex);
        for (int guess = firstTarget; !proof.isExact();) {
            const int target = std::clamp(guess, proof.value.lower + 1, proof.value.upper);
            lock.unlock();
            const auto [bound, move] = solver.findMove(target);
            lock.lock();
            if (bound < target)
                proof.value.upper = std::min(proof.value.upper, bound);
            else
                noteMove(proof, move, bound);
            guess = bound;
        }
    });
}

void testCandidates(Proof& proof, const Graph& graph, std::vector<ChainId>& candidates, int target,
                    SearchContext& context) {
    for (; !candidates.empty(); candidates.erase(candidates.begin())) {
        std::atomic<int> bound = 0;
        if (!runInParallel(context.limits, context.threads, [&](SearchLimits& limits) {
                bound = Solver(graph, context.tables, limits, context.threads > 1)
                            .testMove(candidates.front(), target);
            }))
            return;
        if (bound >= target)
            return noteMove(proof, candidates.front(), bound);
    }
}

ChainId hardestToAnswer(const Graph& graph, int value, ChainId proved, SearchContext& context) {
    ChainId hardest = proved;
    double fewest = 2;
    context.limits.within({}, [&] {
        Solver solver(graph, context.tables, context.limits);
        for (const ChainId move : shuffledMoves(graph, context.random)) {
            if (solver.testMove(move, value) < value)
                continue;
            const Gift gift = solver.graph().open(move);
            // After a long chain is opened there are two answers: take all, or hand some back.
            double share = 0.5;
            if (const auto live = solver.graph().chains(); gift.declinable == 0 && !live.empty()) {
                const std::vector<ChainId> replies(live.begin(), live.end());
                const int needed = -value - gift.boxes;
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
