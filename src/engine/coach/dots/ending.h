#pragma once

#include "engine/coach/dots/chains.h"

namespace puntigato::coach {

/// The boxes that one line of an ending gives away: a short chain, a long chain or a loop.
struct Piece {
    enum class Kind { Short, Chain, Loop };

    Kind kind;
    Places boxes; ///< Sorted.
    int ply;      ///< The index in `Ending::line` of the move that opens the piece.
    bool isOpenedByMover;
    std::vector<Run> runs{}; ///< The boxes, in the order in which they are taken.
    int won = 0;             ///< How many of its boxes the mover gets.

    bool isLong() const { return kind != Kind::Short; }
    int size() const { return static_cast<int>(boxes.size()); }
    /// The mover's boxes in this piece, less the opponent's.
    int margin() const { return 2 * won - size(); }
};

/// A move, and best play after it. "The mover" is whoever makes that first move.
struct Ending {
    std::vector<Move> line;
    std::vector<Piece> pieces{};        ///< In the order in which they are opened.
    Control control = Control::Unknown; ///< Who has control after the first move.
    /// Whether the long-chain rule predicts who opens the first long piece. The rule can fail when a long
    /// chain is given away early.
    bool followsCount = false;

    int count(Piece::Kind kind) const;
    /// The long chains and loops.
    std::vector<Piece> longPieces() const;
    std::vector<Piece> shortPieces() const;
    /// Whether the mover opens the first long piece; empty if there is none.
    std::optional<bool> opensFirst() const;
    /// How many boxes of the long pieces go to the player who opens the first long piece. This is what
    /// control costs the other player.
    int boxesToFirstOpener() const;
    /// Whether it is known who has control, and the other player opens every long piece.
    bool showsControlKept() const;
};

int boxesIn(const std::vector<Piece>& pieces);
/// The mover's boxes less the opponent's.
int marginIn(const std::vector<Piece>& pieces);

/// Splits a sequence of moves into the pieces that they open. The moves must be legal from `board` on.
Ending endingOf(const DotsPosition& board, std::vector<Move> line);

} // namespace puntigato::coach
