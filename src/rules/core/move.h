#pragma once

#include <variant>

namespace puntigato {

/// A square or a line, counted from 0. Only its position knows which one it is.
using Move = int;

/// A square, a line or a box. The moves come first, under their own numbers.
using Spot = int;

/// A place at the table, counted from 0.
using Seat = int;

/// Owns a line that was drawn before the game, or a closed box that scores for no one.
inline constexpr Seat nobody = -1;

/// What a click beyond the board stands for. Every position refuses it.
inline constexpr Move offBoard = -1;

/// Why a move was not played. Front ends turn it into words.
struct Refusal {
    enum class Cause {
        Blank,
        NotANumber,
        NotWhole,
        NoSuchSquare,
        SquareTaken,
        NotALine,
        NoDirection,
        NoSuchDot,
        NotNeighbours,
        LineOffBoard,
        LineDrawn,
        GameOver,
        MachinesTurn,
        NotYourTurn,
        LookingBack,
        Unconfirmed, ///< The room has yet to answer the last one.
        TableWaits,
        OthersStillPlaying,
    };

    Cause cause;
    Move move = offBoard; ///< The square that is taken or the line that is drawn.

    bool operator==(const Refusal&) const = default;
};

/// What typed text turned out to be.
using Reading = std::variant<Move, Refusal>;

} // namespace puntigato
