#pragma once

#include "engine/coach/coach.h"

namespace puntigato {

/// The one coach of hints, lessons and reviews. What it has proved takes much memory, and is kept only for as
/// long as someone holds it. For the main thread.
inline coach::CoachPtr sharedCoach() {
    static std::weak_ptr<const coach::Coach> held;
    coach::CoachPtr coach = held.lock();
    if (!coach)
        held = coach = std::make_shared<coach::Coach>();
    return coach;
}

} // namespace puntigato
