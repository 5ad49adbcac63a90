#pragma once

#include <variant>

namespace puntigato {

/// A move, as the number of the square to mark or the line to draw, counted from 0. Which square or line has
/// that number depends on the `Position`'s board.
using Move = int;

/// A spot is any place on a board that can have an owner: a square, a line or a box. A square or a line has
/// the same number as its `Move`, and the boxes are numbered after the last line.
using Spot = int;

/// A player's place in the order of turns, counted from 0.
using Seat = int;

/// A special `Seat` that stands for no player. It owns the lines that were drawn before the game began, and
/// the closed boxes that score for no one.
inline constexpr Seat nobody = -1;

/// The `Move` for a place that is not on the board, such as a click beyond its edge. It is never legal.
inline constexpr Move offBoard = -1;

/// The reason why a move was not played. The window and the terminal turn it into a message.
struct Refusal {
    enum class Cause {
        Blank, ///< Nothing was typed.
        NotANumber,
        NotWhole, ///< The number has decimals.
        NoSuchSquare,
        SquareTaken,
        NotALine,    ///< The text cannot be read as a line.
        NoDirection, ///< The text names a dot, without "h" or "v".
        NoSuchDot,
        NotNeighbours, ///< The two dots are not next to each other.
        LineOffBoard,
        LineDrawn,
        GameOver,
        MachinesTurn,
        NotYourTurn,
        ViewingEarlierPosition,  ///< The view shows an earlier position of the game.
        PreviousMoveUnconfirmed, ///< The room's host has not yet confirmed this player's previous move.
        RoomForbidsMoves,        ///< The room does not allow moves at the moment.
        OthersStillPlaying,      ///< Resigning is refused, since it would end the game for the other players.
    };

    Cause cause;
    Move move = offBoard; ///< The move that was refused, for `SquareTaken` and `LineDrawn`.

    bool operator==(const Refusal&) const = default;
};

/// The result of reading typed text as a move: the move, or the reason why the text names none.
using MoveOrRefusal = std::variant<Move, Refusal>;

} // namespace puntigato
