#pragma once

#include "engine/core/transposition_table.h"

#include <span>

namespace puntigato::dots {

/// A read-only map from a fixed set of keys to small numbers, which saves space by not storing the keys.
///
/// A number n is stored in unary, as n ones and a zero. Each of those digits is the XOR of four bits of the
/// map, so n takes about 1.08 × (n + 1) bits. The four bits lie in neighbouring segments of the map, as in
/// Graf and Lemire's binary fuse filters.
class KeylessMap {
public:
    using BitIndices = std::array<std::uint32_t, 4>;

    /// The bits are not copied, and must outlive the map.
    explicit KeylessMap(std::span<const std::uint8_t> bits) : m_bits(bits) {}

    /// The number stored for the key. For a key that is not in the set, the result is meaningless.
    int at(Key key) const;

    /// The key of one unary digit of the number that is stored for `key`.
    static Key digitKeyOf(Key key, int digit) { return mixBits(key + static_cast<Key>(digit)); }
    /// The indices of the four bits whose XOR is this digit. `bytes` is the size of the map, and must be 8 or
    /// more.
    static BitIndices bitIndicesOf(Key digit, std::size_t bytes);

private:
    std::span<const std::uint8_t> m_bits;
};

} // namespace puntigato::dots
