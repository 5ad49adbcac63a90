#pragma once

#include "rules/core/move.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace puntigato {

/// The time and the nodes that the search for one move may spend. Each level of the machine player also has a
/// built-in node limit, which a `Budget` can lower but not raise. The level `master` has no such limit. It
/// searches for one second by default, and a time or a number of nodes given here replaces that default.
struct Budget {
    std::optional<std::int64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    /// If true, the engine takes a box without searching when that is certainly right, so that people need
    /// not wait. If false, it first searches the position that remains after the captures.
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
    /// Whether the margin is proved, and the move achieves it.
    bool exact = false;
    std::int64_t nodes = 0;
};

} // namespace puntigato
