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
    static constexpr int maxHandicap = 9;

    Kind kind = Kind::Empty;
    int handicap = 0; ///< How many boxes the seat `favouredSeat` owns from the start.
    Seat favouredSeat = 0;

    /// Whether this is the usual start: an empty board with no handicap.
    bool isStandard() const { return kind == Kind::Empty && handicap == 0; }
    bool operator==(const Start&) const = default;
};

/// Whether a board of this size is large enough for `start`. The starting position must leave some moves to
/// play, and must not let the first move take a box.
bool fitsBoard(const Start& start, BoardSize board);

/// A function that returns the value of a position with two seats, or nothing if that is not quick to prove.
/// The value is how many more of the open boxes the mover wins than the opponent, with best play.
using QuickValueFunction = std::function<std::optional<int>(const Position&)>;

/// Builds the starting position. `start` must fit `table.board`: see `fitsBoard`.
///
/// A badly placed handicap box can harm its owner, because it can change who has to open the first long
/// chain. So if `valueOf` can value the positions, the handicap boxes are placed where each gains its owner
/// about one box.
PositionPtr startOf(const Table& table, const Start& start, Random& random,
                    const QuickValueFunction& valueOf = {});

} // namespace puntigato
