#pragma once

#include "engine/coach/dots/chains.h"

namespace puntigato::coach {

/// The boxes that one line gives away.
struct Piece {
    enum class Kind { Short, Chain, Loop };

    Kind kind;
    Places boxes;            ///< Sorted.
    int ply;                 ///< Of the line that opens it, in its ending.
    bool isOwn;              ///< Whether the mover opens it.
    std::vector<Run> runs{}; ///< Its boxes, as they fall.
    int won = 0;             ///< How many of its boxes the mover gets.

    bool isLong() const { return kind != Kind::Short; }
    int size() const { return static_cast<int>(boxes.size()); }
    int margin() const { return 2 * won - size(); }
};

/// A move, and best play after it. "The mover" is whoever makes that first move.
struct Ending {
    std::vector<Move> line;
    std::vector<Piece> pieces{};        ///< In the order in which they are opened.
    Control control = Control::Unknown; ///< After the first move.
    /// Whether the long-chain rule foretells who opens first. A long chain that is given early can upset it.
    bool followsCount = false;

    int count(Piece::Kind kind) const;
    /// The long chains and loops.
    std::vector<Piece> longPieces() const;
    std::vector<Piece> shortPieces() const;
    /// Whether the mover opens the first long piece; empty if there is none.
    std::optional<bool> opensFirst() const;
    /// The boxes of the long pieces that go to whoever opens the first of them.
    int price() const;
    /// Whether that player opens them all, and was bound to by the fight for control.
    bool showsControlKept() const;
};

int boxesIn(const std::vector<Piece>& pieces);
/// The mover's boxes less the opponent's.
int marginIn(const std::vector<Piece>& pieces);

/// The moves must be legal from this board on.
Ending endingOf(const DotsPosition& board, std::vector<Move> line);

} // namespace puntigato::coach
