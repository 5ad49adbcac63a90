#pragma once

#include "engine/dots/skills.h"
#include "rules/dots/dots_position.h"
#include "rules/random.h"

/// The Puntito players that choose a move without a search. They work with any number of seats.
namespace puntigato::dots {

/// Draws a random line, unless it notices a box to take. It often overlooks a box, though less often when the
/// box is next to one of its own.
Move beginnerMove(const DotsPosition& position, Random& random);

/// Takes a box, or else draws a safe line (one that gives no box a third side), or else gives away the fewest
/// boxes, as far as its skills let it see them. If its skills allow, it leaves the last boxes of a chain to
/// its rival to keep control, but only against a single rival and when only long chains and loops remain.
Move casualMove(const DotsPosition& position, const Skills& skills, Random& random);

/// Whether a level that can search should use `casualMove` here instead. It should if too many safe lines are
/// left, or if its skills do not see that boxes could be handed back.
bool playsCasually(const DotsPosition& position, const Skills& skills);

} // namespace puntigato::dots
