#include "engine/dots/book/keyless_map.h"

#include <bit>

namespace puntigato::dots {

int KeylessMap::at(Key key) const {
    constexpr int largest = 255;
    int number = 0;
    for (; number < largest; ++number) {
        unsigned digit = 0;
        for (const std::uint32_t bitIndex : bitIndicesOf(digitKeyOf(key, number), m_bits.size()))
            digit ^= m_bits[bitIndex / 8] >> bitIndex % 8;
        if ((digit & 1) == 0)
            break;
    }
    return number;
}

KeylessMap::BitIndices KeylessMap::bitIndicesOf(Key digit, std::size_t bytes) {
    const std::size_t bits = 8 * bytes;
    const int segmentBits = std::min(16, static_cast<int>(std::bit_width(bits)) * 3 / 5 - 1);
    BitIndices bitIndices{};
    std::size_t segment = digit % ((bits >> segmentBits) - bitIndices.size() + 1);
    Key offsets = mixBits(digit);
    for (std::uint32_t& bitIndex : bitIndices) {
        bitIndex = static_cast<std::uint32_t>(segment++ << segmentBits | offsets % (Key{1} << segmentBits));
        offsets >>= segmentBits;
    }
    return bitIndices;
}

} // namespace puntigato::dots
