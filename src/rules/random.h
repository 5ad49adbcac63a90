#pragma once

#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace puntigato {

/// A random generator that gives the same numbers for a seed on every platform, which the standard
/// distributions do not. A copy continues the sequence from the same point, independently of the original.
class Random {
public:
    using Source = std::function<std::uint64_t()>;

    explicit Random(std::uint64_t seed);
    /// Draws from any source of bits, such as a script in a test.
    explicit Random(Source source) : m_source(std::move(source)) {}

    /// A uniformly random number from 0 to `bound` - 1. `bound` must be positive.
    int below(int bound);

    /// One of the items, chosen uniformly. There must be at least one.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    Source m_source;
};

} // namespace puntigato
