#pragma once

#include "study/course/course.h"

namespace puntigato {

/// The lesson that teaches how to avoid what is wrong with the commented move. Null if the move has no slip,
/// or no simple cause is known for the slip.
const Unit* lessonForSlip(const coach::MoveComment& comment);

/// The lesson to recommend after a game, or null if there is none. Only the plies that `isSelected` accepts
/// count, and the review must have been through `fittedToStage`.
///
/// It is the lesson for the worst key moment that has one. But if the player failed to block three in a row,
/// the lesson "block" replaces any lesson except "win".
const Unit* lessonForReview(const GameRecord& record, const coach::Review& review,
                            const coach::Review::PlyFilter& isSelected);

} // namespace puntigato
