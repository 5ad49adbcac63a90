#pragma once

#include "rules/core/move.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace puntigato {

/// What a search may spend. A level has a budget of its own, and these only ever lower it, except that
/// a time or a number of nodes replaces the second that `master` takes by itself.
struct Budget {
    std::optional<std::int64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    /// Among people a sure capture is played at once. Otherwise its time goes to what comes after it.
    bool hurries = true;
    const std::atomic<bool>* stop = nullptr;
};

struct Analysis {
    Move move;
    /// The mover's margin on the boxes that are still open, when the level has an opinion.
    std::optional<int> margin{};
    bool exact = false; ///< The margin is proved, and the move achieves it.
    std::int64_t nodes = 0;
};

} // namespace puntigato
