#pragma once

#include "rules/games.h"
#include "rules/random.h"

#include <functional>

namespace puntigato {

/// What is on a board of Puntito before its first move.
struct Start {
    enum class Kind {
        Empty,
        Swedish,     ///< All the lines on the border are drawn.
        Icelandic,   ///< The left and bottom sides of the border are drawn.
        RandomLines, ///< Some random lines are drawn, none of which is the third side of a box.
        // The remaining kinds give the board another shape. The boxes outside the shape start closed, and
        // score for nobody.
        Cross,
        Diamond,
        Frame,
        Stairs,
    };
    static constexpr int mostHandicap = 9;

    Kind kind = Kind::Empty;
    int handicap = 0; ///< How many boxes the seat `favouredSeat` owns from the start.
    Seat favouredSeat = 0;

    /// Whether this is the usual start: an empty board with no handicap.
    bool isStandard() const { return kind == Kind::Empty && handicap == 0; }
    bool operator==(const Start&) const = default;
};

/// Whether a board of this size is large enough for the start. It is if some game is left to play, and no box
/// can be taken on the first move.
bool fitsBoard(const Start& start, BoardSize board);

/// A function that returns the value of a position with two seats, or nothing if that is not quick to prove.
/// The value is how many more of the open boxes the mover wins than the opponent, with best play.
using QuickValueFunction = std::function<std::optional<int>(const Position&)>;

/// Builds the starting position. The start must fit the table's board: see `fitsBoard`.
///
/// A handicap box can change who has control, that is, who can make the other open the first long chain, and
/// so cost its owner more than it gives. Where `valueOf` has an answer, the handicap's boxes are therefore
/// placed so that each is worth about one box.
PositionPtr startOf(const Table& table, const Start& start, Random& random,
                    const QuickValueFunction& valueOf = {});

} // namespace puntigato
