#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/route.h"

namespace puntigato {

/// Starts a step of the learning path for the current person. Returns the route to the game page if the step
/// is a duel, and otherwise to the exercise page.
inline Route startStepAndGetRoute(const Step& step, Lobby& lobby) {
    if (step.kind == Step::Kind::Duel)
        return GameRoute{lobby.resumeOrStartDuel(step.chapter->game(), step.chapter->cat)};
    return ExerciseRoute::to(lobby.people(), *step.unit());
}

} // namespace puntigato
