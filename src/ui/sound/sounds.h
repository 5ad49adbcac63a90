#pragma once

#include <cstdint>
#include <vector>

namespace puntigato {

enum class Sound { Pencil, Box, Dice, Refusal, Win };

/// One channel of signed 16-bit samples.
using Samples = std::vector<std::int16_t>;
inline constexpr int samplesPerSecond = 22'050;

/// Synthesises the sound. That takes less time than opening the device, so there are no sound files to ship
/// or load.
Samples synthesiseSound(Sound sound);

} // namespace puntigato
