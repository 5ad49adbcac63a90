#pragma once

#include "engine/coach/ranking/ranking.h"
#include "engine/coach/review/review.h"
#include "engine/core/analysis.h"
#include "engine/core/search_limits.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// Explains any of the games. It keeps what it proves, in a memory that is allocated on first use, and
/// threads may share it. A budget with neither nodes nor a time has no limit.
class Coach {
public:
    static constexpr std::chrono::milliseconds hintTime{700};
    static constexpr std::chrono::milliseconds reviewTime{8000};

    Coach();
    ~Coach();

    /// The game must not be over.
    Hint hint(const Position& position, const Budget& budget) const;
    /// The move must be legal.
    Comment judge(const Position& position, Move move, const Budget& budget) const;
    /// Both moves played out as `playOut` does; the first must be the worse.
    ContrastPtr contrast(const Position& position, Move move, Move better, const Budget& budget) const;
    /// Empty where the long-chain rule does not apply.
    std::optional<Count> count(const Position& position, const Budget& budget) const;
    /// As `rankMoves`.
    Ranking rank(const Position& position, const RankingOrder& order, SearchLimits& limits) const;
    /// Best play by both sides, to the end if it can be proved, and else for as long as boxes fall.
    std::vector<Move> playOut(PositionPtr position, const Budget& budget) const;
    /// Works backwards from the record's cursor, and calls `progress` whenever it knows more, from any
    /// of its threads but from one at a time.
    Review review(const GameRecord& record, const Budget& budget,
                  const std::function<void(const Review&)>& progress = {}) const;
    /// Spends all of the budget on proving more of that record's finished review.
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
