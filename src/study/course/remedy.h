#pragma once

#include "study/course/course.h"

namespace puntigato {

/// The lesson that teaches how to avoid what is wrong with the commented move. Null if the move has no slip,
/// or no simple cause is known for the slip.
const Unit* lessonForSlip(const coach::MoveComment& comment);

/// The lesson to recommend after a game: the one for the worst key moment among the plies that `isSelected`
/// accepts. Null if there is none. If one of those plies fails to block three in a row, the lesson "block" is
/// chosen instead, unless the lesson would be "win". The review must have been through `fittedToStage`.
const Unit* lessonForReview(const GameRecord& record, const coach::Review& review,
                            const coach::Review::PlyFilter& isSelected);

} // namespace puntigato
