#pragma once

#include "engine/coach/review/review.h"
#include "rules/game_record.h"

#include <array>

/// Adapts advice to the listener's stage, which is how much of Puntito they know. Nothing here searches, and
/// values and verdicts never change. The 3×3 games have no stages.
namespace puntigato::coach {

inline constexpr std::array allStages{Stage::Boxes, Stage::Chains, Stage::Control, Stage::Counting};

/// The first stage at which a learner knows the idea.
Stage stageOf(Idea idea);
/// The lowest stage at which `fittedToStage` keeps this hint's move and purpose, though it may simplify the
/// words. For a listener below that stage, it may replace the move or the purpose.
Stage stageNeededForHint(const Hint& hint);
/// The lowest stage at which a learner can understand what is wrong with the move that `comment` is about. It
/// is the first stage if nothing is wrong.
Stage stageNeededForSlip(const MoveComment& comment);

/// Adapts a hint to a listener at `stage`. If the move needs an idea that the listener has not learnt, the
/// move is explained more simply, or is replaced by a move that the listener could find.
Hint fittedToStage(const Position& position, Hint hint, Stage stage);
/// Adapts the comment on a move to a listener at `stage`. If the listener could not have seen the move's
/// slip, it is replaced by a simpler slip of the same move, or is dropped.
MoveComment fittedToStage(const Position& position, Move move, MoveComment comment, Stage stage);
/// Adapts the comment on each move to a listener at `stage`. From the second stage on, giving away one box
/// while many safe lines remain is not counted as a slip, unless it is proved to be one or loses control.
Review fittedToStage(const GameRecord& record, Review review, Stage stage);

} // namespace puntigato::coach
