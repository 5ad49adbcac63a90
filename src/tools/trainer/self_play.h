#pragma once

#include "engine/dots/neural/network.h"
#include "rules/random.h"
#include "tools/trainer/sample.h"

namespace puntigato::tools {

/// Plays one game with the tree search on both sides, and returns its positions as training samples. The
/// solver gives the values of the last positions, as far back as it can prove them quickly. The value of an
/// earlier position is blended from the search's forecast and the next position's value.
std::vector<TrainingSample> selfPlay(BoardSize board, const dots::Network& network, Random& random);

} // namespace puntigato::tools
