#include "rules/random.h"

#include <limits>
#include <random>

namespace puntigato {

Random::Random(std::uint64_t seed) : m_source(std::mt19937_64(seed)) {}

int Random::below(int bound) {
    constexpr auto top = std::numeric_limits<std::uint64_t>::max();
    const auto count = static_cast<std::uint64_t>(bound);
    std::uint64_t bits = m_source();
    // Values at the very top of the range are drawn again. They form an incomplete run of `count` values, so
    // taking them modulo `count` would favour small results.
    while (bits >= top - top % count)
        bits = m_source();
    return static_cast<int>(bits % count);
}

} // namespace puntigato
