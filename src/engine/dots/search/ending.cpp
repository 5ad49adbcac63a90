#include "engine/dots/search/ending.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// An upper bound on how many new loops later moves can create. It is the number of independent cycles that
/// the joints form without passing through the outside.
int cyclesAmongJoints(const Graph& graph) {
    constexpr std::size_t maxJoints = 400; // The largest board has 361 boxes.
    // Left uninitialised, except for the joints that are in the graph.
    std::array<Joint, maxJoints> parent;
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

// Suppose that the mover's opponent keeps control to the end. That player's margin is then the number of open
// boxes, less 4 for each chain and 8 for each loop in which it hands boxes back. Without joints, this is the
// "controlled value" of Berlekamp and Scott, which is exact when it is 2 or more.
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
    int bonusForLastChain = loops > 0 && longestChain == 3 ? 6 : 4;
    if (chains == 0)
        bonusForLastChain = 8;
    const int controlled = inControl + bonusForLastChain;
    return controlled >= 2 ? Bounds{-controlled, -controlled} : Bounds{-4, 0};
}

} // namespace puntigato::dots
