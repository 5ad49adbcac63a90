#pragma once

#include "engine/dots/neural/network.h"
#include "rules/random.h"
#include "tools/trainer/sample.h"

namespace puntigato::tools {

/// Plays one game with the tree search on both sides, and labels its positions: the last by the solver, as
/// far back as it can see, and the others from those and the search.
std::vector<Sample> selfPlay(BoardSize board, const dots::Network& network, Random& random);

} // namespace puntigato::tools
