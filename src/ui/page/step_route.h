#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/route.h"

namespace puntigato {

/// Starts a step of the learning path for the current person, and returns the route to its duel or its
/// exercises.
inline Route routeTo(const Step& step, Lobby& lobby) {
    if (step.kind == Step::Kind::Duel)
        return GameRoute{lobby.resumeOrStartDuel(step.chapter->game(), step.chapter->cat)};
    return ExerciseRoute::to(lobby.people(), *step.unit());
}

} // namespace puntigato
