#pragma once

#include <cstdint>
#include <limits>

namespace puntigato::dots {

/// Which boxes with three sides a player notices that it can take. It closes any other box only by chance.
enum class CaptureSkill {
    /// Follows a chain only while it runs straight, and loses track of it at a bend. That is, the player
    /// misses a box next to one of its own, unless one of its own lies opposite the missing side.
    Straight,
    AtEdge, ///< Notices the boxes on the edge of the board, or next to one of its own.
    All,
};

/// Which boxes with two sides a player avoids giving a third side.
enum class SafeLineSkill {
    AtEdge, ///< Only the boxes on the edge of the board.
    Angles, ///< Only the boxes whose two drawn sides meet at a corner.
    All,
};

/// Which boxes a player knows to hand back, so that the opponent must open the next chain. That is called
/// keeping control.
enum class HandBackSkill {
    Nothing,
    Two,        ///< The last two boxes of a chain, but never the last four of a loop.
    FourInside, ///< Also the last four of a loop, if no box on offer is on the edge of the board.
    All,
};

/// What a machine level of Puntito can see and do. A level that lacks a skill lacks it on every move: it
/// makes no random mistakes.
struct Skills {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    CaptureSkill captureSkill = CaptureSkill::All;
    SafeLineSkill safeLineSkill = SafeLineSkill::All;
    /// How far the player counts when it looks for the smallest gift. With 2, it cannot tell a gift of three
    /// boxes from a gift of ten.
    int maxGiftCounted = unlimited;
    HandBackSkill handBackSkill = HandBackSkill::All;
    std::int64_t nodes = 0; ///< The budget for one move's search. With 0, the player never searches.
    /// The player searches only when at most this many safe lines are left.
    int maxSafeLinesToSearch = unlimited;
};

} // namespace puntigato::dots
