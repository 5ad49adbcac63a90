#pragma once

#include "engine/dots/neural/rows.h"
#include "engine/dots/search/control_facts.h"

namespace puntigato::dots {

/// There are two networks with the same layers, and each has parameters of its own.
enum class NetworkKind {
    CloseGames, ///< This network sees only the chains.
    /// This network is also told what a search has found out about control, which decides the games on large
    /// boards.
    LargeBoards,
};

/// The network's inputs for all the entities of one sort, such as the chains. An entity is described only by
/// its traits, which are yes-or-no features.
struct Entities {
    int traitCount;             ///< How many different traits this sort of entity can have.
    int count = 0;              ///< How many entities there are.
    std::vector<Link> traits{}; ///< Each link goes from a trait to an entity that has it.
};

/// Entities that consist of chains: the joints, the cycles or the whole board.
struct Groups : Entities {
    float share = 1;             ///< The weight of each member when a group sums its members.
    std::vector<Link> members{}; ///< Each link goes from a chain to a group that contains it.
};

/// A graph as the network's input. It leaves out the board's size and shape, the score and the seat to move,
/// so that what the network learns on one board also holds on another. The chains are in the order of
/// `Graph::chains`.
struct Features {
    /// `facts` is used only for `NetworkKind::LargeBoards`.
    Features(const Graph& graph, NetworkKind kind, const ControlFacts& facts = {});

    Entities chains{50};
    Groups joints{{16}, 0.5F};
    Groups cycles{{12}, 0.5F};   ///< The cycles of up to four chains, which may yet become loops.
    Groups board{{74}, 0.0625F}; ///< A single group that contains all the chains.
};

} // namespace puntigato::dots
