#pragma once

#include "study/course/course.h"

namespace puntigato {

/// The lesson on a move's slip; null if it has none, or only the search can tell what was wrong.
const Unit* lessonOn(const coach::Comment& comment);

/// The lesson on the weightiest slip among those plies; null if there is none. The review must have been
/// `fitted`.
const Unit* lessonFor(const GameRecord& record, const coach::Review& review,
                      const coach::Review::Whose& whose);

} // namespace puntigato
