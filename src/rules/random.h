#pragma once

#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace puntigato {

/// Random draws that one seed makes equal on every platform, which the standard distributions
/// do not. A copy goes on from the same point, on its own.
class Random {
public:
    using Source = std::function<std::uint64_t()>;

    explicit Random(std::uint64_t seed);
    /// Draws from any source of bits, such as a script in a test.
    explicit Random(Source source) : m_source(std::move(source)) {}

    /// Uniform from 0 to `bound` - 1; `bound` must be positive.
    int below(int bound);

    /// Uniform among the items, of which there must be one at least.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    Source m_source;
};

} // namespace puntigato
