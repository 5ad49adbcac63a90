#pragma once

#include <cstdint>
#include <limits>

namespace puntigato::dots {

/// Which boxes with three sides a player notices that it can take. It closes any other box only by chance.
enum class Takes {
    /// Misses a box that has one of the player's own boxes beside it and none behind it, so it loses track of
    /// a chain at a bend.
    Straight,
    AtEdge, ///< Notices the boxes on the edge of the board, or next to one of its own.
    All,
};

/// Which boxes with two sides a player avoids giving a third side.
enum class Avoids {
    AtEdge, ///< Only the boxes on the edge of the board.
    Angles, ///< Only the boxes whose two drawn sides meet at a corner.
    All,
};

/// Which boxes a player knows to hand back, so that the opponent must open the next chain. That is called
/// keeping control.
enum class Leaves {
    Nothing,
    Two,        ///< The last two boxes of a chain, but never the last four of a loop.
    FourInside, ///< Also the last four of a loop, if no box on offer is on the edge of the board.
    All,
};

/// What a level of Puntito knows. A weakness applies on every move, and never at random.
struct Skills {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    Takes takes = Takes::All;
    Avoids avoids = Avoids::All;
    /// The player cannot tell apart gifts of more boxes than this.
    int countsGiftsUpTo = unlimited;
    Leaves leaves = Leaves::All;
    std::int64_t nodes = 0; ///< The budget for one move's search. With 0, the player never searches.
    /// The player searches only when at most this many safe lines are left.
    int mostSafeLinesToSearch = unlimited;
};

} // namespace puntigato::dots
