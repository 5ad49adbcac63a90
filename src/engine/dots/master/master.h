#pragma once

#include "engine/core/analysis.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// The searching player, as strong as its budget allows. docs/contributors/engine.md explains its steps.
Analysis analyse(const DotsPosition& position, bool hurries, SearchContext& context);

} // namespace puntigato::dots
