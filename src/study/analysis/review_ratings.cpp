#include "study/analysis/review_ratings.h"

#include "engine/coach/stages.h"
#include "study/coach/learners.h"

namespace puntigato {
namespace {

/// Whether the move is proved to lose control. Always false for a move whose result is proved.
bool losesControl(const GameRecord& record, const coach::Review& review, int ply) {
    const bool isFirstSeat = record.plies()[ply].seat == 0;
    return review.outlooks[ply].hasControl == isFirstSeat &&
           review.outlooks[ply + 1].hasControl == !isFirstSeat && !review.comments[ply].marginChange;
}

} // namespace

std::map<int, MoveRating> reviewRatingsOf(const GameRecord& record, const coach::Review& review) {
    using namespace coach;
    std::map<int, MoveRating> ratings;
    for (int ply = review.unsearchedPlyCount; ply < std::ssize(review.comments); ++ply) {
        if (review.comments[ply].verdict == Verdict::Mistake)
            ratings[ply] = MoveRating::Blunder;
        else if (review.comments[ply].verdict == Verdict::Inaccuracy)
            ratings[ply] = MoveRating::Bad;
        else if (losesControl(record, review, ply))
            ratings[ply] = MoveRating::Dubious;
    }
    for (Seat seat = 0; seat < record.table().seats; ++seat) {
        const auto ply = review.hardestBestMove(pliesOf(record, seat));
        const Idea idea = ply ? review.comments[*ply].reason.idea : Idea::SafeLine;
        if (ply && (stageOf(idea) >= Stage::Control || idea == Idea::Fork || idea == Idea::PrepareFork))
            ratings[*ply] = MoveRating::Good;
    }
    return ratings;
}

} // namespace puntigato
