#pragma once

#include "engine/dots/neural/rows.h"
#include "engine/dots/search/control_facts.h"

namespace puntigato::dots {

/// There are two networks with the same layers, and each has parameters of its own.
enum class NetworkKind {
    CloseGames, ///< The network for close games, whose input is only the chains.
    /// The network for large boards. Control decides those games, so its input also has what a search has
    /// found out about who has control.
    LargeBoards,
};

/// The network's inputs for all the entities of one sort. An entity is a chain, a joint, a cycle or the whole
/// board. It is described only by its traits, which are yes-or-no features.
struct EntityFeatures {
    int traitCount; ///< How many different traits this sort of entity can have.
    int count = 0;  ///< How many entities there are.
    /// Which entities have which traits. In each link, `from` is a trait and `to` is an entity that has it.
    std::vector<RowLink> traits{};
};

/// The network's inputs for a sort of entity that is a group of chains: the joints, the cycles or the whole
/// board.
struct GroupFeatures : EntityFeatures {
    /// The network adds up the rows of a group's chains, and multiplies the sum by this factor.
    float memberWeight = 1;
    /// Which chains belong to which groups. In each link, `from` is a chain and `to` is a group that contains
    /// it.
    std::vector<RowLink> members{};
};

/// A graph as the network's input. It leaves out the board's size and shape, the score and the seat to move,
/// so that what the network learns on one board also holds on another. The chains are in the order of
/// `Graph::chains`.
struct Features {
    /// Computes the inputs for this kind of network. `facts` is used only for `NetworkKind::LargeBoards`.
    Features(const Graph& graph, NetworkKind kind, const ControlFacts& facts = {});

    EntityFeatures chains{50};
    GroupFeatures joints{{16}, 0.5F};
    GroupFeatures cycles{{12}, 0.5F};   ///< The cycles of up to four chains, which may yet become loops.
    GroupFeatures board{{74}, 0.0625F}; ///< A single group that contains all the chains.
};

} // namespace puntigato::dots
