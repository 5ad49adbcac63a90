#pragma once

#include "engine/coach/core/adviser.h"

#include <functional>

namespace puntigato::coach {

/// A legal move, and what it leads to for the mover.
struct RankedMove {
    Move move;
    Outlook outlook{};
    std::vector<Move> line{}; ///< The move, and best play after it as far as that is known.

    /// The move's value: what the mover gains on the opponent from here on, by playing it. `before` is the
    /// position in which the move is played. Empty unless the value is proved.
    std::optional<int> value(const Position& before) const;
    bool operator==(const RankedMove&) const = default;
};

/// Every legal move of a position, the best first.
struct Ranking {
    std::vector<RankedMove> moves;
    /// The mover's outlook before any of the moves is played. It may be known even while the outlooks of the
    /// moves are not.
    Outlook outlook{};
    std::optional<Reason> reason{}; ///< The purpose of the top move.

    /// Whether the first move is proved to be a best move. The values of other moves may still be unknown.
    bool isBestProved() const { return outlook.isExact(); }
    /// How many moves have a proved result: a win, a draw or a loss.
    int provedResults() const;
    /// How many moves have a proved exact margin.
    int provedMargins() const;
};

struct RankingOptions {
    /// For how many of the top moves the following play (`RankedMove::line`) is worked out. If this is 0, the
    /// reason for the best move (`Ranking::reason`) is not worked out either.
    std::size_t lines = 3;
    int threads = 1;
    /// What an earlier `rankMoves` has found for the same position, so that it is not searched again.
    Ranking known{};
    /// Called with the ranking so far after each step of the search. Any of the threads may call it, but only
    /// one at a time.
    std::function<void(const Ranking&)> onProgress{};
};

/// Values and sorts every legal move. It returns when all are proved or the limits are reached. With more
/// than two seats no move has a value, and the hint's move comes first.
Ranking rankMoves(const Adviser& adviser, const Position& position, const RankingOptions& options,
                  SearchLimits& limits);

} // namespace puntigato::coach
