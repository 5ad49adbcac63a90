#pragma once

#include <cstddef>
#include <cstdlib>

namespace puntigato {

/// Whether this much can be had, with enough left over for the rest of the program. Under a limit such as
/// `ulimit -v`, a table or a thread that took the last of it would make some other allocation fail.
inline bool canSpare(std::size_t bytes) {
    constexpr std::size_t forTheRest = std::size_t{32} << 20;
    void* volatile probe = std::malloc(bytes + forTheRest); // Or the compiler would skip the call.
    const bool granted = probe != nullptr;
    std::free(probe);
    return granted;
}

/// This many bytes, halved until they can be spared or are too few to matter.
inline std::size_t affordable(std::size_t bytes) {
    constexpr std::size_t little = std::size_t{256} << 10;
    while (bytes > little && !canSpare(bytes))
        bytes /= 2;
    return bytes;
}

} // namespace puntigato
