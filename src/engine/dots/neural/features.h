#pragma once

#include "engine/dots/neural/rows.h"
#include "engine/dots/search/control_facts.h"

namespace puntigato::dots {

/// There are two networks with the same layers, and each has parameters of its own.
enum class NetworkKind {
    CloseGames,  ///< It sees the chains alone.
    LargeBoards, ///< It is also told what a search has found of control, which decides those games.
};

/// Things of one sort, which the network knows by their traits.
struct Things {
    int traitCount;
    int count = 0;
    std::vector<Link> traits{}; ///< From a trait to a thing that has it.
};

/// Things that are made of chains.
struct Groups : Things {
    float share = 1;             ///< Of each member, in its group's sum.
    std::vector<Link> members{}; ///< From a chain to a group that it is in.
};

/// A graph as the network sees it: with no size, shape, score or turn, so that what it learns on one board
/// serves on another. The chains are in the graph's order.
struct Features {
    /// The network for close games ignores the facts.
    Features(const Graph& graph, NetworkKind kind, const ControlFacts& facts = {});

    Things chains{50};
    Groups joints{{16}, 0.5F};
    Groups cycles{{12}, 0.5F};   ///< Of up to four chains: the loops that may yet close.
    Groups board{{74}, 0.0625F}; ///< One group, of all the chains.
};

} // namespace puntigato::dots
