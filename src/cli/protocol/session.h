#pragma once

#include "cli/console/console.h"
#include "rules/random.h"

namespace puntigato::ugi {

/// Runs the engine protocol, the Universal Game Interface (UGI), until "quit" or the end of input.
/// docs/reference/engine-protocol.md lists the commands.
void runEngineProtocol(Console& console, Random random);

} // namespace puntigato::ugi
