#pragma once

#include "rules/core/board_size.h"
#include "rules/core/move.h"

#include <vector>

/// The text format that the positions of all games share: the size as `WxH`, then one or more parts, then the
/// mover, with spaces between them. A part has one character for each spot, in rows joined by `/`.
namespace puntigato {

/// Which spots a part of the text describes.
enum class Part { Horizontals, Verticals, Boxes, Squares };

/// Why a text is not a position. Front ends turn it into words.
struct Misprint {
    enum class Cause {
        PartCount,  ///< The text should have `number` words, counting the size and the mover.
        OtherBoard, ///< The first word is not the size of the board, which is `x` by `y`.
        Shape,      ///< `part` should have `y` rows of `x` characters.
        Sign,       ///< The character at `x`,`y` of `part` means neither free nor a seat up to `number`.
        Mover,      ///< The mover should be a number from 1 to `number`.
        OpenBox,    ///< The box at `x`,`y` has an owner, and lacks a side.
        ClosedBox,  ///< The box at `x`,`y` has four sides, and no owner.
        OutOfTurn,  ///< Taking turns cannot lead to these marks with this mover.
    };

    Cause cause;
    int number = 0;
    int x = 0;
    int y = 0;
    Part part{};

    bool operator==(const Misprint&) const = default;
};

/// Who owns a spot. It is empty for a free spot, and `nobody` for a spot that is taken but belongs to no
/// seat.
using Owner = std::optional<Seat>;

/// The contents of a position, apart from its format: the owner of each spot, in the order of the text, and
/// the seat to move.
struct Layout {
    std::vector<Owner> owners;
    Seat mover;
};

/// Writes and reads the text of the positions that have one board and one number of seats.
struct PositionForm {
    /// The dimensions of one part of the text.
    struct Rows {
        Part part;
        int width;
        int height;
    };

    BoardSize board;
    std::vector<Rows> parts;
    int seats;
    bool allowsNobody; ///< Whether a spot may be owned by `nobody`, which is written as 0.

    // In both functions, `first` is the seat that is written as 1.
    std::string write(const Layout& layout, Seat first) const;
    /// Checks only that the text is well formed, and not that the position obeys the rules of its game.
    std::variant<Layout, Misprint> read(std::string_view text, Seat first) const;
};

} // namespace puntigato
