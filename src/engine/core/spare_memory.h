#pragma once

#include <cstddef>
#include <cstdlib>

namespace puntigato {

/// Whether this many bytes can be allocated with enough memory left over for the rest of the program. Under a
/// limit such as `ulimit -v`, a transposition table or a thread could otherwise take the last of the memory.
/// Some unrelated allocation would then fail.
inline bool canSpareMemory(std::size_t bytes) {
    constexpr std::size_t reservedBytes = std::size_t{32} << 20;
    // Without `volatile`, the compiler would optimise away the call to `malloc`, since the memory is never
    // used.
    void* volatile probe = std::malloc(bytes + reservedBytes);
    const bool granted = probe != nullptr;
    std::free(probe);
    return granted;
}

/// Halves `bytes` until `canSpareMemory` accepts the amount, and returns that amount. An amount of 256 KiB or
/// less is returned without being checked.
inline std::size_t affordableBytes(std::size_t bytes) {
    constexpr std::size_t minBytes = std::size_t{256} << 10;
    while (bytes > minBytes && !canSpareMemory(bytes))
        bytes /= 2;
    return bytes;
}

} // namespace puntigato
