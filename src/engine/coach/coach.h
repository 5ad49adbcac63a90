#pragma once

#include "engine/coach/ranking/ranking.h"
#include "engine/coach/review/review.h"
#include "engine/core/analysis.h"
#include "engine/core/search_limits.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// Gives hints, comments and reviews for any of the games. It keeps what it proves in tables that are
/// allocated on first use, and threads may share it. A budget with neither nodes nor a time has no limit.
class Coach {
public:
    static constexpr std::chrono::milliseconds hintTime{700};
    static constexpr std::chrono::milliseconds reviewTime{8000};

    Coach();
    ~Coach();

    /// The game must not be over.
    Hint hint(const Position& position, const Budget& budget) const;
    /// Gives the verdict on a move, with the reasons for it. The move must be legal.
    Comment judge(const Position& position, Move move, const Budget& budget) const;
    /// Plays out `move` and `better` as `playOut` does, and compares them. `move` must be the worse of the
    /// two.
    ContrastPtr contrast(const Position& position, Move move, Move better, const Budget& budget) const;
    /// Empty where the long-chain rule does not apply.
    std::optional<LongChainCount> count(const Position& position, const Budget& budget) const;
    /// See `rankMoves`.
    Ranking rank(const Position& position, const RankingOptions& options, SearchLimits& limits) const;
    /// Best play by both sides, to the end of the game if that can be proved. Where it cannot, the line goes
    /// on only while the hint's move keeps the turn by taking a box.
    std::vector<Move> playOut(PositionPtr position, const Budget& budget) const;
    /// Reviews the moves up to the record's current ply, from the last to the first. `progress` is called
    /// whenever more is known, from any of the review's threads but from one at a time.
    Review review(const GameRecord& record, const Budget& budget,
                  const std::function<void(const Review&)>& progress = {}) const;
    /// Spends the whole budget on proving more of `review`, which must be a finished review of `record`.
    Review deepen(const GameRecord& record, Review review, const Budget& budget,
                  const std::function<void(const Review&)>& progress = {}) const;

private:
    std::vector<Move> playOut(PositionPtr position, SearchLimits& limits) const;
    const Adviser& adviserFor(const Position& position) const;

    std::vector<std::unique_ptr<Adviser>> m_advisers; ///< One for each kind of board.
};

/// Shared, so that a job that is being stopped keeps its coach.
using CoachPtr = std::shared_ptr<const Coach>;

} // namespace puntigato::coach
