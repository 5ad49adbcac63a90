#pragma once

#include "engine/dots/skills.h"
#include "rules/dots/dots_position.h"
#include "rules/random.h"

/// The Puntito players that choose a move without a search. They work with any number of seats.
namespace puntigato::dots {

/// Draws a random line, unless it notices a box to take. It often overlooks a box, though less often when the
/// box is next to one of its own.
Move beginnerMove(const DotsPosition& position, Random& random);

/// Chooses a move by rule of thumb, seeing only what `skills` allows. It takes a box if it can. Otherwise it
/// draws a safe line (one that gives no box a third side), or else gives away the fewest boxes. If `skills`
/// allows, it hands back the last boxes of a chain to keep control, but only against a single rival and when
/// only long chains and loops remain.
Move casualMove(const DotsPosition& position, const Skills& skills, Random& random);

/// Whether a level that can search should use `casualMove` in this position instead. That is so if more safe
/// lines are left than `skills` allows for a search. It is also so if boxes could be handed back, and the
/// level lacks the skill to see that.
bool playsCasually(const DotsPosition& position, const Skills& skills);

} // namespace puntigato::dots
