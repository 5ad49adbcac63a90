#pragma once

#include "cli/console/streams.h"
#include "session/options/options.h"

namespace puntigato {

/// Runs `puntigato-cli`. `arguments` starts with the program's name.
ExitStatus runCommandLine(const QStringList& arguments, Streams& streams);

} // namespace puntigato
