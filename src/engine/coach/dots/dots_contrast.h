#pragma once

#include "engine/coach/dots/appraiser.h"
#include "engine/coach/dots/contrast.h"

namespace puntigato::coach {

/// Plays out both lines to the end of the game and compares the endings. The two are kept as alike as best
/// play allows, so that their differences come from the first lines. Null if the budget runs out first.
ContrastPtr playOutBoth(const Appraiser& appraiser, const DotsPosition& board, Move worse, Move better,
                        SearchLimits& limits);

} // namespace puntigato::coach
