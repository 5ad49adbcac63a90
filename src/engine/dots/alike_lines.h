#pragma once

#include "rules/dots/dots_position.h"

namespace puntigato::dots {

/// Every free line, in groups that leave the same game: those of one chain, and mirror images.
std::vector<std::vector<Move>> alikeLines(const DotsPosition& position);

} // namespace puntigato::dots
