#pragma once

#include "study/course/course.h"

namespace puntigato {

/// The lesson on the comment's slip. Null if there is no slip, or no simple cause is known for it.
const Unit* lessonForSlip(const coach::Comment& comment);

/// The lesson on the worst of the key moments that `isSelected` accepts; null if there is none. A failure to
/// block comes before any lesson but "win". The review must have been `fitted`.
const Unit* lessonFor(const GameRecord& record, const coach::Review& review,
                      const coach::Review::PlyFilter& isSelected);

} // namespace puntigato
