#pragma once

#include "cli/console/console.h"
#include "rules/random.h"

namespace puntigato::ugi {

/// Speaks the Universal Game Interface until "quit" or the end of input. docs/contributors/engine.md lists
/// it.
void serve(Console& console, Random random);

} // namespace puntigato::ugi
