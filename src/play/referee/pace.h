#pragma once

#include <algorithm>
#include <chrono>

namespace puntigato {

/// The delays that slow down the machine's moves, so that a person can follow them. By default all delays are
/// zero.
struct MachinePace {
    using Duration = std::chrono::milliseconds;

    Duration replyDelay{};   ///< The delay before the first move of the machine's turn.
    Duration delayPerRoll{}; ///< The extra delay for each roll of the dice, before a game's first move.

    /// The delays that suit a person who is watching.
    static constexpr MachinePace natural() { return {Duration(650), Duration(1400)}; }

    /// The delay before a move. It shrinks with each move already made in this turn, down to a minimum.
    constexpr Duration delayBeforeMove(int movesMadeThisTurn) const {
        return std::max(replyDelay * 2 / (2 + movesMadeThisTurn), replyDelay / 7);
    }
};

} // namespace puntigato
