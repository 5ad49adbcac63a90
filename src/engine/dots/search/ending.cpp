#include "engine/dots/search/ending.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// How many independent cycles the joints form without passing through the outside. No more loops than that
/// can ever become separated from their joints.
int cyclesAmongJoints(const Graph& graph) {
    constexpr std::size_t mostJoints = 400; // The largest board has 361 boxes.
    std::array<Joint, mostJoints> parent;   // Set only for the joints in use.
    for (const ChainId id : graph.chains())
        for (const Joint end : graph.chain(id).ends)
            parent[end] = end;
    const auto rootOf = [&](Joint joint) {
        while (parent[joint] != joint)
            joint = parent[joint];
        return joint;
    };
    int cycles = 0;
    for (const ChainId id : graph.chains()) {
        const auto [one, other] = graph.chain(id).ends;
        if (one <= loopEnd || other <= loopEnd)
            continue;
        cycles += rootOf(one) == rootOf(other) ? 1 : 0;
        parent[rootOf(one)] = rootOf(other);
    }
    return cycles;
}

} // namespace

// If the mover's opponent keeps control to the end, each chain but the last takes 4 off that player's margin,
// and each loop takes 8. Without joints, the result is the "controlled value" of Berlekamp and Scott, which
// is exact when it is 2 or more.
Bounds boundsOfEnding(const Graph& graph) {
    int loops = 0;
    int longestChain = 0;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        loops += chain.isLoop() ? 1 : 0;
        longestChain = std::max<int>(longestChain, chain.isLoop() ? 0 : chain.length);
    }
    const int chains = graph.turns() - loops;
    const int inControl = graph.boxes() - 4 * chains - 8 * loops;
    if (graph.turns() < std::ssize(graph.chains())) // Some chains meet at joints.
        return {-graph.boxes(), std::min(0, -(inControl - 8 * cyclesAmongJoints(graph) + 4))};
    int lastIsFree = loops > 0 && longestChain == 3 ? 6 : 4;
    if (chains == 0)
        lastIsFree = 8;
    const int controlled = inControl + lastIsFree;
    return controlled >= 2 ? Bounds{-controlled, -controlled} : Bounds{-4, 0};
}

} // namespace puntigato::dots
