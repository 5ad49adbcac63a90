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
    /// Takes its random bits from `source`. A test can pass a function that returns fixed numbers.
    explicit Random(Source source) : m_bitSource(std::move(source)) {}

    /// A uniformly random number from 0 to `bound` - 1. `bound` must be positive.
    int below(int bound);

    /// One of the items, chosen uniformly. There must be at least one.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    Source m_bitSource;
};

} // namespace puntigato
