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

    /// Recommends a move, and gives the reason for it. The game must not be over.
    Hint hint(const Position& position, const Budget& budget) const;
    /// Gives the verdict on a move, with the reasons for it. The move must be legal.
    MoveComment judgeMove(const Position& position, Move move, const Budget& budget) const;
    /// Plays out the game after `move` and after `better`, as `playOut` does, and compares the two endings.
    /// `move` must be the worse of the two moves.
    ContrastPtr contrast(const Position& position, Move move, Move better, const Budget& budget) const;
    /// Applies the long-chain rule to the position: who needs an even number of long chains, and who has
    /// control. Empty in the 3×3 games, and with more than two seats.
    std::optional<LongChainCount> countLongChains(const Position& position, const Budget& budget) const;
    /// Values every legal move and sorts the moves, the best first. `rankMoves` has the details.
    Ranking rank(const Position& position, const RankingOptions& options, SearchLimits& limits) const;
    /// Returns the moves of best play by both sides, to the end of the game. Where no best move can be
    /// proved, the hint's move is added if it takes a box and so keeps the turn; otherwise the sequence ends
    /// there.
    std::vector<Move> playOut(PositionPtr position, const Budget& budget) const;
    /// Reviews the moves up to the record's current ply, from the last to the first. `progress` is called
    /// whenever more is known, from any of the review's threads but from one at a time.
    Review review(const GameRecord& record, const Budget& budget,
                  const std::function<void(const Review&)>& progress = {}) const;
    /// Spends the whole budget on proving more of `review`, which must be a finished review of `record`.
    Review deepenReview(const GameRecord& record, Review review, const Budget& budget,
                        const std::function<void(const Review&)>& progress = {}) const;

private:
    std::vector<Move> playOut(PositionPtr position, SearchLimits& limits) const;
    const Adviser& adviserFor(const Position& position) const;

    std::vector<std::unique_ptr<Adviser>> m_advisers; ///< One for each kind of board.
};

/// The pointer is shared, so that the coach stays alive until a cancelled background job has stopped using
/// it.
using CoachPtr = std::shared_ptr<const Coach>;

} // namespace puntigato::coach
