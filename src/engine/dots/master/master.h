#pragma once

#include "engine/core/analysis.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Chooses a move by searching. All the levels that search use this function, and their budget sets their
/// strength. `Budget` explains `capturesAtOnce`, and docs/contributors/engine.md explains the steps of the
/// search.
Analysis analyseBySearch(const DotsPosition& position, bool capturesAtOnce, SearchContext& context);

} // namespace puntigato::dots
