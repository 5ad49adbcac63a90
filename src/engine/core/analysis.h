#pragma once

#include "rules/core/move.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace puntigato {

/// What a search may spend. Each level has a budget of its own, and these limits can only lower it. The
/// exception is `master`: a time or a number of nodes given here replaces the one second that it takes by
/// default.
struct Budget {
    std::optional<std::int64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    /// Whether a capture that is certainly right is played at once, as suits a game with people. If false,
    /// the time is spent on searching the position that follows the captures.
    bool capturesAtOnce = true;
    /// If not null, another thread can set it to end the search.
    const std::atomic<bool>* stop = nullptr;
};

/// The move that an engine chose, and what it knows of the result.
struct Analysis {
    Move move;
    /// How many more of the open boxes the mover expects to win than the opponent. It is empty if the level
    /// made no estimate.
    std::optional<int> margin{};
    bool exact = false;     ///< The margin is proved, and the move achieves it.
    std::int64_t nodes = 0; ///< How many nodes the search used.
};

} // namespace puntigato
