#pragma once

#include "engine/coach/review/review.h"
#include "rules/game_record.h"

#include <algorithm>
#include <array>

/// Adapts advice to the listener's stage, which is how much of Puntito they know. Nothing here searches, and
/// values and verdicts never change. The 3×3 games have no stages.
namespace puntigato::coach {

inline constexpr std::array allStages{Stage::Boxes, Stage::Chains, Stage::Control, Stage::Counting};

/// The first stage at which a learner knows the idea.
Stage stageOf(Idea idea);
/// The lowest stage at which a listener can follow this hint. From that stage on, `fittedToStage` keeps the
/// hint's move and purpose, though it may explain them more simply. Below that stage, it may replace the move
/// or the purpose.
Stage stageNeededForHint(const Hint& hint);
/// The lowest stage at which a learner can understand what is wrong with the move that `comment` is about.
/// Returns `Stage::Boxes` if nothing is wrong with the move.
Stage stageNeededForSlip(const MoveComment& comment);

/// Adapts a hint to a listener at `stage`. If the move needs an idea that the listener has not learnt, the
/// move is explained more simply, or is replaced by a move that the listener could find.
Hint fittedToStage(const Position& position, Hint hint, Stage stage);
/// Adapts the comment on a move to a listener at `stage`. If the move's slip is too advanced for the
/// listener, the slip is dropped, or is replaced by a simpler slip of the same move.
MoveComment fittedToStage(const Position& position, Move move, MoveComment comment, Stage stage);
/// Adapts the comment on each move to a listener at `stage`. From `Stage::Chains` on, a move that gives away
/// a single box while many safe lines remain is excused. It keeps its slip only if it is proved to be worse
/// than the best move, or if it loses control.
Review fittedToStage(const GameRecord& record, Review review, Stage stage);

/// A finished review, together with its adaptation to each stage. Making one is slow on a large board, so it
/// is made once, on the thread that made the review.
class StagedReview {
public:
    /// A review with no comments at any stage.
    StagedReview() = default;
    StagedReview(const GameRecord& record, Review review);

    const Review& original() const { return m_original; }
    const Review& atStage(Stage stage) const { return m_fitted.at(indexOf(stage)); }

private:
    static std::size_t indexOf(Stage stage) {
        return std::ranges::find(allStages, stage) - allStages.begin();
    }

    Review m_original;
    std::array<Review, allStages.size()> m_fitted;
};

} // namespace puntigato::coach
