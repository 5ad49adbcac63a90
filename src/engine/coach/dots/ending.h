#pragma once

#include "engine/coach/dots/chains.h"

namespace puntigato::coach {

/// A short chain, a long chain or a loop that one of the players opens in the course of an `Ending`.
struct OpenedChain {
    enum class Kind { Short, Chain, Loop };

    Kind kind;
    Places boxes; ///< The boxes of the chain, sorted by index.
    int ply;      ///< The index in `Ending::line` of the move that opens the chain.
    bool isOpenedByMover;
    /// The same boxes as `boxes`, in the order in which they are taken.
    std::vector<ChainOrLoop> runs{};
    int moversBoxes = 0; ///< How many of its boxes the mover gets.

    bool isLong() const { return kind != Kind::Short; }
    int size() const { return static_cast<int>(boxes.size()); }
    /// The mover's boxes in this chain, less the opponent's.
    int margin() const { return 2 * moversBoxes - size(); }
};

/// How a game goes on after one move: that move, best play after it, and the chains that are opened on the
/// way. "The mover" is whoever makes the first move.
struct Ending {
    std::vector<Move> line;
    std::vector<OpenedChain> openedChains{}; ///< In the order in which they are opened.
    Control control = Control::Unknown;      ///< Who has control after the first move.
    /// Whether the long-chain rule predicts who opens the first long chain or loop. The rule can fail when a
    /// long chain is given away early.
    bool followsLongChainRule = false;

    int count(OpenedChain::Kind kind) const;
    std::vector<OpenedChain> longChainsAndLoops() const;
    std::vector<OpenedChain> openedShortChains() const;
    /// Whether the mover opens the first long chain or loop; empty if there is none.
    std::optional<bool> moverOpensFirstLongChain() const;
    /// How many boxes of the long chains and loops go to the player who opens the first of them. The other
    /// player has control, and gives up these boxes by handing back, so this is the cost of control.
    int boxesToFirstOpener() const;
    /// Whether the controller is known and keeps control to the end, so that the other player opens every
    /// long chain and loop.
    bool showsControlKept() const;
};

int boxesIn(const std::vector<OpenedChain>& openedChains);
/// The boxes that the mover gets in these chains, less the boxes that the opponent gets.
int marginIn(const std::vector<OpenedChain>& openedChains);

/// Plays the moves, and notes each chain or loop that they open. The moves must be legal from `board` on.
Ending endingOf(const DotsPosition& board, std::vector<Move> line);

} // namespace puntigato::coach
