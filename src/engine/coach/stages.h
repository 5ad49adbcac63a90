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
/// The first stage at which `fitted` keeps the hint's move and its purpose, though perhaps in simpler words.
Stage stageToFind(const Hint& hint);
/// The first stage at which a learner can be told the cause of the comment's slip.
Stage stageOfCause(const Comment& comment);

/// If the hint's move needs an idea that the listener lacks, the move is explained more simply, or is
/// replaced by one that the listener's own ideas would find.
Hint fitted(const Position& position, Hint hint, Stage stage);
/// A slip that the listener could not have seen is replaced by one that they could have seen, or is dropped.
Comment fitted(const Position& position, Move move, Comment comment, Stage stage);
/// Fits the comment on each move. Past the first stage, it also drops the slip of an unproved gift of one box
/// that is made while many safe lines remain.
Review fitted(const GameRecord& record, Review review, Stage stage);

} // namespace puntigato::coach
