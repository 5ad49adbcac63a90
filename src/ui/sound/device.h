#pragma once

#include "play/worker.h"
#include "ui/sound/sounds.h"

namespace puntigato {

/// Plays the samples on the system's default device, and returns when they end or the job is cancelled. If
/// there is no device it fails silently. Each operating system has its own source file.
void playOnDevice(const Samples& samples, const Worker::JobContext& context);

} // namespace puntigato
