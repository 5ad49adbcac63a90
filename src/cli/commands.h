#pragma once

#include "cli/console/streams.h"
#include "session/options/options.h"

namespace puntigato {

/// The whole of `puntigato-cli`, given its arguments and the program's name before them.
ExitStatus runCommandLine(const QStringList& arguments, Streams& streams);

} // namespace puntigato
