#pragma once

#include "study/course/course.h"

namespace puntigato {

/// The lesson on a move's slip; null if it has none, or only the search can tell what was wrong.
const Unit* lessonOn(const coach::Comment& comment);

/// Of the lessons on the weightiest slips among those plies, the one that comes first in the course; null if
/// there is none.
const Unit* lessonFor(const GameRecord& record, const coach::Review& review,
                      const coach::Review::Whose& whose);

} // namespace puntigato
