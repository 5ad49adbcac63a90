#pragma once

#include "engine/analysis.h"
#include "engine/dots/master/workshop.h"

namespace puntigato::dots {

/// The searching player, as strong as its meter allows. docs/engine.md explains its steps.
Analysis analyse(const DotsPosition& position, bool hurries, Workshop& shop);

} // namespace puntigato::dots
