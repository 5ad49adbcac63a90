#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/route.h"

namespace puntigato {

/// Starts that step for whoever is playing now.
inline Route routeTo(const Step& step, Lobby& lobby) {
    if (step.kind == Step::Kind::Duel)
        return GameRoute{lobby.challenge(step.chapter->game(), step.chapter->cat)};
    return ExerciseRoute::to(lobby.people(), *step.unit());
}

} // namespace puntigato
