#include "engine/dots/master/proof.h"

#include "engine/core/parallel.h"
#include "engine/dots/weights.h"

#include <mutex>

namespace puntigato::dots {

namespace {

void recordMoveIfBetter(Proof& proof, ChainId move, int lowerBound) {
    if (lowerBound > proof.value.lower) {
        proof.value.lower = lowerBound;
        proof.move = move;
    }
}

} // namespace

SearchResult Proof::combineWithEstimate(SearchResult estimate, int winningValue) const {
    if (move && (isExact() || value.lower >= std::min<double>(winningValue, estimate.value.value_or(0))))
        estimate = {*move, estimate.value.value_or(value.lower), isExact()};
    if (estimate.value || value.upper < winningValue)
        estimate.value = std::clamp<double>(estimate.value.value_or(0), value.lower, value.upper);
    return estimate;
}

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
                recordMoveIfBetter(proof, move, bound);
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
        if (bound >= target) {
            recordMoveIfBetter(proof, candidates.front(), bound);
            return;
        }
    }
}

bool isProofInReach(const Graph& graph, std::int64_t nodes) {
    const auto doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(nodes)));
    using namespace weights::reach;
    return workPerMove * (graph.shortChains() + graph.turns()) <= workPerNodeDoubling * doublings + baseWork;
}

} // namespace puntigato::dots
