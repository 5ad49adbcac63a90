#pragma once

#include <cstdint>
#include <limits>

namespace puntigato::dots {

/// The boxes with three sides that a player notices. It closes any other only by chance.
enum class Takes {
    Straight, ///< It loses a chain at a bend: it misses a box with its own beside it and not behind.
    AtEdge,   ///< Those on the edge of the board, or next to one of its own.
    All,
};

/// The boxes with two sides that a player sees it should not give a third.
enum class Avoids {
    AtEdge, ///< Those on the edge of the board.
    Angles, ///< Those whose two sides meet.
    All,
};

/// What a player knows to hand back, to keep control.
enum class Leaves {
    Nothing,
    Two,        ///< The last two of a chain, but never four of a loop.
    FourInside, ///< Also four of a loop, if no box on offer is on the edge of the board.
    All,
};

/// What a level knows. Whatever it lacks, it lacks on every move.
struct Skills {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    Takes takes = Takes::All;
    Avoids avoids = Avoids::All;
    int countsTo = unlimited; ///< All gifts of more boxes than this look alike.
    Leaves leaves = Leaves::All;
    std::int64_t nodes = 0;    ///< For a move's search; with none, it never searches.
    int plansFrom = unlimited; ///< It searches only once this few safe lines are left.
};

} // namespace puntigato::dots
