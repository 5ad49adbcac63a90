#pragma once

#include "rules/core/board_size.h"
#include "rules/core/move.h"

#include <vector>

/// What the texts of all positions share: `WxH`, some parts in rows joined by `/`, and the mover.
namespace puntigato {

enum class Part { Horizontals, Verticals, Boxes, Squares };

/// Why a text is not a position. Front ends turn it into words.
struct Misprint {
    enum class Cause {
        PartCount,  ///< `number` parts were expected.
        OtherBoard, ///< The first part is not the size of the board.
        Shape,      ///< The part should have `y` rows of `x` signs.
        Sign,       ///< At `x`,`y` the part has one that is not free, nor a seat up to `number`.
        Mover,      ///< It should be from 1 to `number`.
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

/// Empty for a place that is free; it can be `nobody`.
using Owner = std::optional<Seat>;

/// The owner of each spot, in the order of the text, and the mover.
struct Layout {
    std::vector<Owner> owners;
    Seat mover;
};

/// How the positions of one table are written.
struct PositionForm {
    struct Rows {
        Part part;
        int width;
        int height;
    };

    BoardSize board;
    std::vector<Rows> parts;
    int seats;
    bool allowsNobody;

    // `first` is the seat that is written as 1.
    std::string write(const Layout& layout, Seat first) const;
    /// Checks the form, and not the rules.
    std::variant<Layout, Misprint> read(std::string_view text, Seat first) const;
};

} // namespace puntigato
