#pragma once

#include "engine/coach/ranking/ranking.h"
#include "engine/coach/review/review.h"
#include "engine/core/analysis.h"
#include "engine/core/search_limits.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// Gives hints, comments and reviews for any of the games. It remembers what it has proved in transposition
/// tables, which are allocated on first use. Threads may share a coach. If a `Budget` sets neither nodes nor
/// a time, the search has no limit.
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
    /// Returns the moves of best play by both sides, to the end of the game. If no best move can be proved in
    /// some position, the move that `hint` suggests is considered instead. That move is added only if it
    /// takes a box. Otherwise the sequence ends early, at that position.
    std::vector<Move> playOut(PositionPtr position, const Budget& budget) const;
    /// Reviews the moves up to the record's current ply, from the last to the first. `progress` is called
    /// whenever more is known. Any of the review's threads may call it, but never two at once.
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

/// A shared pointer to a coach. A background job holds a copy, so the coach stays alive even if the job is
/// cancelled and takes a while to stop.
using CoachPtr = std::shared_ptr<const Coach>;

} // namespace puntigato::coach
