#pragma once

#include "engine/core/analysis.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Chooses a move by searching, for every level that searches; the budget sets its strength. `capturesAtOnce`
/// is as in `Budget`. docs/contributors/engine.md explains the steps.
Analysis analyse(const DotsPosition& position, bool capturesAtOnce, SearchContext& context);

} // namespace puntigato::dots
