#pragma once

#include "cli/console/console.h"
#include "session/options/options.h"

/// `host` and `join`. A Problem that comes out of them is a wrong call.
namespace puntigato {

ExitStatus hostRoom(Console& console, const Options& options);
ExitStatus joinRoom(Console& console, const Options& options);

} // namespace puntigato
