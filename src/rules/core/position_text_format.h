#pragma once

#include "rules/core/board_size.h"
#include "rules/core/move.h"

#include <vector>

/// The text format of a position, which all the games share. The text is a list of words: the size of the
/// board, one or more *parts*, and the seat to move. A part has one character for each square, line or box,
/// in rows joined by `/`. For example, "3x3 1../.2./... 1" has one part, which lists the nine squares.
namespace puntigato {

/// What one part of a position's text lists: the horizontal lines, the vertical lines, the boxes or the
/// squares.
enum class PositionTextPart { Horizontals, Verticals, Boxes, Squares };

/// Why a text cannot be read as a position. The window and the terminal turn it into a message.
struct PositionTextError {
    enum class Cause {
        WrongWordCount, ///< The text should have `number` words, counting the size and the mover.
        WrongBoardSize, ///< The first word is not the size of the board, which is `x` by `y`.
        WrongPartSize,  ///< `part` should have `y` rows of `x` characters.
        /// The character at `x`,`y` of `part` should be `.` or a seat from 1 to `number`.
        BadCharacter,
        BadMover,         ///< The mover should be a number from 1 to `number`.
        OwnedOpenBox,     ///< The box at `x`,`y` has an owner, and lacks a side.
        UnownedClosedBox, ///< The box at `x`,`y` has four sides, and no owner.
        /// The marks on the board and the seat to move cannot arise in a game in which the seats take turns.
        OutOfTurn,
    };

    Cause cause;
    // The meaning of these four members depends on `cause`. The comments in `Cause` say which are used.
    int number = 0;
    int x = 0;
    int y = 0;
    PositionTextPart part{};

    bool operator==(const PositionTextError&) const = default;
};

/// The seat that marked a square, drew a line or won a box. The value is empty if the square, line or box is
/// still free. It is `nobody` if no seat took it, as for a line that was drawn before the game began.
using Owner = std::optional<Seat>;

/// What is on a board, and who is to move. `owners` has one element for each square, line and box, in the
/// order in which the position's text lists them.
struct PositionContents {
    std::vector<Owner> owners;
    Seat mover;
};

/// Converts between `PositionContents` and text, for one size of board and one number of seats.
struct PositionTextFormat {
    /// The size of one part of a position's text, such as its horizontal lines: `height` rows of `width`
    /// characters.
    struct PartSize {
        PositionTextPart part;
        int width;
        int height;
    };

    BoardSize board;
    std::vector<PartSize> parts;
    int seats;
    /// Whether lines and boxes may be owned by `nobody`, which is written as 0.
    bool allowsNobody;

    /// Returns the position as one line of text, in which `firstSeat` is written as 1.
    std::string write(const PositionContents& contents, Seat firstSeat) const;
    /// Parses a text that `write` produced. A 1 in the text stands for `firstSeat`. This checks only that the
    /// text is well formed, and not that the position obeys the rules of its game.
    std::variant<PositionContents, PositionTextError> read(std::string_view text, Seat firstSeat) const;
};

} // namespace puntigato
