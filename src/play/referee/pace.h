#pragma once

#include <algorithm>
#include <chrono>

namespace puntigato {

/// How long the machine seems to take, so that the eye can follow it. By default it never waits.
struct Pace {
    using Duration = std::chrono::milliseconds;

    Duration reply{}; ///< Before the first move of its turn.
    Duration roll{};  ///< For each roll of the dice to be seen, before the first move of a game.

    static constexpr Pace natural() { return {Duration(650), Duration(1400)}; }

    /// Each further move of one turn comes sooner, down to a limit.
    constexpr Duration beforeMove(int madeThisTurn) const {
        return std::max(reply * 2 / (2 + madeThisTurn), reply / 7);
    }
};

} // namespace puntigato
