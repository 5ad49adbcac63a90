#pragma once

#include "engine/coach/core/adviser.h"

#include <functional>

namespace puntigato::coach {

/// A legal move, and what it leads to for the mover.
struct RankedMove {
    Move move;
    Outlook outlook{};
    std::vector<Move> line{}; ///< The move, and best play after it as far as that is known.

    /// What the mover gains from the position before the move on, if that is proved.
    std::optional<int> value(const Position& before) const;
    bool operator==(const RankedMove&) const = default;
};

/// Every legal move of a position, the best first.
struct Ranking {
    std::vector<RankedMove> moves;
    /// The mover's. It may be known though no move's is.
    Outlook outlook{};
    std::optional<Reason> reason{}; ///< For the first move.

    /// Whether no move is better than the first, though the values of some may be unknown.
    bool isBestProved() const { return outlook.isExact(); }
    /// Of how many moves the result is proved.
    int decided() const;
    /// How many have their exact value too.
    int proved() const;
};

struct RankingOrder {
    /// How many moves get more of a line than themselves. With none there is no reason.
    std::size_t lines = 3;
    int threads = 1;
    Ranking known{}; ///< What an earlier call has found for the same position.
    /// Called from any of the threads, one at a time, as more is known.
    std::function<void(const Ranking&)> progress{};
};

/// It returns as soon as all is proved. With more than two seats no move has a value, and the hint's is
/// first.
Ranking rankMoves(const Adviser& adviser, const Position& position, const RankingOrder& order,
                  SearchLimits& limits);

} // namespace puntigato::coach
