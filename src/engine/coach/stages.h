#pragma once

#include "engine/coach/review/review.h"
#include "rules/game_record.h"

#include <array>

/// Fits advice to what its listener knows. None of it searches, and values and verdicts never change. The 3×3
/// games have no stages.
namespace puntigato::coach {

inline constexpr std::array allStages{Stage::Boxes, Stage::Chains, Stage::Control, Stage::Counting};

/// The first at which a learner has that idea.
Stage stageOf(Idea idea);
/// The first at which a hint keeps this move and its purpose, though perhaps in plainer words.
Stage stageToFind(const Hint& hint);
/// The first at which a learner can be told the cause of the comment's slip.
Stage stageOfCause(const Comment& comment);

/// If the move needs an idea that the listener lacks, it gives way to the one that their own ideas find.
Hint fitted(const Position& position, Hint hint, Stage stage);
/// A slip that the listener could not have seen gives way to one that they could, or to none.
Comment fitted(const Position& position, Move move, Comment comment, Stage stage);
/// The same for each move. Past the first stage, it also passes over a single box that is given early on.
Review fitted(const GameRecord& record, Review review, Stage stage);

} // namespace puntigato::coach
