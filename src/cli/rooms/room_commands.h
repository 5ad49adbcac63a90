#pragma once

#include "cli/console/console.h"
#include "session/options/options.h"

/// The commands `host` and `join`, which play in a network room. A Problem that escapes from them is reported
/// as a usage error.
namespace puntigato {

ExitStatus hostRoom(Console& console, const Options& options);
ExitStatus joinRoom(Console& console, const Options& options);

} // namespace puntigato
