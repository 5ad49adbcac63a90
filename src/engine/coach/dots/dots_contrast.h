#pragma once

#include "engine/coach/dots/appraiser.h"
#include "engine/coach/dots/contrast.h"

namespace puntigato::coach {

/// Plays out two lines of which the first is the worse, as much alike as best play allows, so that what
/// differs between the endings comes from the lines. Null if the budget runs out first.
ContrastPtr playOutBoth(const Appraiser& appraiser, const DotsPosition& board, Move worse, Move better,
                        SearchLimits& limits);

} // namespace puntigato::coach
