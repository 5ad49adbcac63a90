#pragma once

#include "rules/dots/dots_position.h"

namespace puntigato::dots {

/// Sorts all the free lines into groups of equivalent moves. Lines are equivalent if they leave the same
/// game, as do the lines of one chain, and lines that are mirror images.
std::vector<std::vector<Move>> groupEquivalentLines(const DotsPosition& position);

} // namespace puntigato::dots
