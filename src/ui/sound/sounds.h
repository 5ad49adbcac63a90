#pragma once

#include <cstdint>
#include <vector>

namespace puntigato {

enum class Sound { Pencil, Box, Dice, Refusal, Win };

/// One channel of signed 16-bit samples.
using Samples = std::vector<std::int16_t>;
inline constexpr int samplesPerSecond = 22'050;

/// Worked out each time, in less than it takes to open the device, so there are no files to ship or load.
Samples samplesOf(Sound sound);

} // namespace puntigato
