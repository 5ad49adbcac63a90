#pragma once

#include "engine/coach/core/advice.h"
#include "rules/dots/dots_position.h"

namespace puntigato::coach {

/// The line must be free.
Effect effectOf(const DotsPosition& board, Move line);

} // namespace puntigato::coach
