#pragma once

#include "rules/dots/dots_position.h"
#include "rules/random.h"

/// Players that look no further than the next turn, and so suit any number of seats.
namespace puntigato::dots {

/// Draws anywhere, and often overlooks a box, though less often beside one of its own.
Move beginnerMove(const DotsPosition& position, Random& random);

/// Takes every box, and avoids drawing a third side while it can.
Move easyMove(const DotsPosition& position, Random& random);

/// As easy, and when it must give boxes away, gives the fewest.
Move mediumMove(const DotsPosition& position, Random& random);

} // namespace puntigato::dots
