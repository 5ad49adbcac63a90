#pragma once

#include "cli/games/sitting.h"

namespace puntigato {

void playPuntito(Sitting& sitting);

} // namespace puntigato
