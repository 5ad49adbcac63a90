#pragma once

#include "engine/dots/skills.h"
#include "rules/dots/dots_position.h"
#include "rules/random.h"

/// Play without a search, for any number of seats.
namespace puntigato::dots {

/// Draws anywhere, and often overlooks a box, though less often beside one of its own.
Move beginnerMove(const DotsPosition& position, Random& random);

/// Takes a box, or else draws a safe line, or else gives the fewest boxes, as far as its skills let it see.
/// One that knows how leaves two, if it has a single rival and only long chains and loops remain.
Move casualMove(const DotsPosition& position, const Skills& skills, Random& random);

/// Whether a player that can search sees no reason to here, and so makes a casual move.
bool playsCasually(const DotsPosition& position, const Skills& skills);

} // namespace puntigato::dots
