#pragma once

#include "play/worker.h"
#include "ui/sound/sounds.h"

namespace puntigato {

/// Plays on the system's default device, and returns when that is over or the errand is cancelled. Where
/// there is no device it says nothing. Each system has its own source file.
void playOnDevice(const Samples& samples, const Worker::Errand& errand);

} // namespace puntigato
