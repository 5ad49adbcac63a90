#pragma once

#include <cstddef>
#include <cstdlib>

namespace puntigato {

/// Whether this many bytes can be allocated with enough memory left over for the rest of the program. Under a
/// limit such as `ulimit -v`, a table or a thread that took the last of the memory would make some other
/// allocation fail.
inline bool canSpareMemory(std::size_t bytes) {
    constexpr std::size_t reservedBytes = std::size_t{32} << 20;
    // Without `volatile`, the compiler would remove the call.
    void* volatile probe = std::malloc(bytes + reservedBytes);
    const bool granted = probe != nullptr;
    std::free(probe);
    return granted;
}

/// Returns `bytes`, halved as often as needed for `canSpareMemory` to allow that many. The halving stops at
/// 256 KiB or less.
inline std::size_t affordableBytes(std::size_t bytes) {
    constexpr std::size_t little = std::size_t{256} << 10;
    while (bytes > little && !canSpareMemory(bytes))
        bytes /= 2;
    return bytes;
}

} // namespace puntigato
