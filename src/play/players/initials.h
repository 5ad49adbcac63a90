#pragma once

#include "play/players/player.h"

namespace puntigato {

/// Returns each player's initial. A player gets two characters where one letter would not tell the players
/// apart.
QStringList initialsOf(const QList<Player>& players);

} // namespace puntigato
