#include "rules/random.h"

#include <limits>
#include <random>

namespace puntigato {

Random::Random(std::uint64_t seed) : m_bitSource(std::mt19937_64(seed)) {}

int Random::below(int bound) {
    constexpr auto top = std::numeric_limits<std::uint64_t>::max();
    const auto count = static_cast<std::uint64_t>(bound);
    std::uint64_t bits = m_bitSource();
    // Draw again if the value is among the few highest, which do not make up a whole group of `count` values.
    // Keeping them would make `bits % count` favour small results.
    while (bits >= top - top % count)
        bits = m_bitSource();
    return static_cast<int>(bits % count);
}

} // namespace puntigato
