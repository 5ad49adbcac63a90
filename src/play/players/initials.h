#pragma once

#include "play/players/player.h"

namespace puntigato {

/// A letter for each player, or two characters where letters alone would not tell them apart.
QStringList initialsOf(const QList<Player>& players);

} // namespace puntigato
