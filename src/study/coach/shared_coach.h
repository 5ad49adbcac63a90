#pragma once

#include "engine/coach/coach.h"

namespace puntigato {

/// The one coach that hints, lessons and reviews share. Its tables of proved positions take much memory, so
/// the coach exists only for as long as someone holds the pointer. Call this only from the main thread.
inline coach::CoachPtr sharedCoach() {
    static std::weak_ptr<const coach::Coach> held;
    coach::CoachPtr coach = held.lock();
    if (!coach)
        held = coach = std::make_shared<coach::Coach>();
    return coach;
}

} // namespace puntigato
