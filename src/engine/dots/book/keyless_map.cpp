#include "engine/dots/book/keyless_map.h"

#include <bit>

namespace puntigato::dots {

int KeylessMap::at(Key key) const {
    constexpr int largest = 255;
    int number = 0;
    for (; number < largest; ++number) {
        unsigned digit = 0;
        for (const std::uint32_t place : bitIndicesOf(digitKeyOf(key, number), m_bits.size()))
            digit ^= m_bits[place / 8] >> place % 8;
        if ((digit & 1) == 0)
            break;
    }
    return number;
}

KeylessMap::BitIndices KeylessMap::bitIndicesOf(Key digit, std::size_t bytes) {
    const std::size_t bits = 8 * bytes;
    const int segmentBits = std::min(16, static_cast<int>(std::bit_width(bits)) * 3 / 5 - 1);
    BitIndices places{};
    std::size_t segment = digit % ((bits >> segmentBits) - places.size() + 1);
    Key offsets = mixBits(digit);
    for (std::uint32_t& place : places) {
        place = static_cast<std::uint32_t>(segment++ << segmentBits | offsets % (Key{1} << segmentBits));
        offsets >>= segmentBits;
    }
    return places;
}

} // namespace puntigato::dots
