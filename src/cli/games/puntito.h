#pragma once

#include "cli/games/terminal_session.h"

namespace puntigato {

void playPuntito(TerminalSession& session);

} // namespace puntigato
