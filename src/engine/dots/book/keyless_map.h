#pragma once

#include "engine/core/transposition_table.h"

#include <span>

namespace puntigato::dots {

/// Gives a small number for each key of a set that was fixed when its bits were made, and stores no keys. A
/// number n takes about 1.08 × (n + 1) bits, since it is written in unary, and each of those digits is the
/// XOR of four of the bits. The four lie in neighbouring segments, as in Graf and Lemire's binary fuse
/// filters.
class KeylessMap {
public:
    using Places = std::array<std::uint32_t, 4>;

    /// The bits must outlive it.
    explicit KeylessMap(std::span<const std::uint8_t> bits) : m_bits(bits) {}

    /// For a key that is not in the set, the answer means nothing.
    int at(Key key) const;

    /// What identifies one unary digit of a key's number.
    static Key digitOf(Key key, int digit) { return scramble(key + static_cast<Key>(digit)); }
    /// The bits that a digit is made of, in a map of so many bytes, which must be 8 or more.
    static Places placesOf(Key digit, std::size_t bytes);

private:
    std::span<const std::uint8_t> m_bits;
};

} // namespace puntigato::dots
