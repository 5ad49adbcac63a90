#pragma once

#include "engine/coach/core/advice.h"
#include "rules/dots/dots_position.h"

namespace puntigato::coach {

/// What drawing the line does at once: the boxes that it takes or gives, or the chains that it changes. The
/// line must be free.
LineEffect effectOf(const DotsPosition& board, Move line);

} // namespace puntigato::coach
