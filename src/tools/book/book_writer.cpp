#include "tools/book/book_writer.h"

#include <map>
#include <stdexcept>

namespace puntigato::tools {
namespace {

using namespace dots;

/// A condition on the bits of a `KeylessMap`. The map stores each number in unary, and each unary digit is
/// the XOR of four of the map's bits. For the digit with the key `digitKey`, that XOR must equal `isOne`.
struct Equation {
    Key digitKey;
    bool isOne;
};

/// Finds `bytes` bytes whose bits satisfy all the equations. If only one equation uses a bit, that bit can be
/// chosen last, to make the equation true. So the equation is set aside, which may leave other bits with only
/// one equation, and so on. The bits are then chosen in the reverse order. Returns nothing if some equations
/// can never be set aside, which means that `bytes` is too small.
std::optional<std::vector<std::uint8_t>> solveEquations(std::span<const Equation> equations,
                                                        std::size_t bytes) {
    struct BitUses {
        std::uint32_t count = 0;
        /// The XOR of the indices of the equations that use the bit. When `count` is 1, it is that equation's
        /// index.
        std::uint32_t xorOfEquationIndices = 0;
    };
    std::vector<BitUses> uses(8 * bytes);
    for (std::uint32_t index = 0; index < equations.size(); ++index)
        for (const std::uint32_t place : KeylessMap::bitIndicesOf(equations[index].digitKey, bytes))
            uses[place] = {uses[place].count + 1, uses[place].xorOfEquationIndices ^ index};

    // The equations in the order in which they were set aside. Each pair holds the index of a bit, and the
    // index of the equation that this bit will make true.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> order;
    for (std::uint32_t first = 0; first < uses.size(); ++first) {
        for (std::vector pending{first}; !pending.empty();) {
            const std::uint32_t bit = pending.back();
            pending.pop_back();
            if (uses[bit].count != 1)
                continue;
            const std::uint32_t index = order.emplace_back(bit, uses[bit].xorOfEquationIndices).second;
            for (const std::uint32_t place : KeylessMap::bitIndicesOf(equations[index].digitKey, bytes)) {
                uses[place] = {uses[place].count - 1, uses[place].xorOfEquationIndices ^ index};
                pending.push_back(place);
            }
        }
    }
    if (order.size() < equations.size())
        return std::nullopt;

    std::vector<std::uint8_t> bits(bytes);
    std::ranges::reverse(order);
    for (const auto& [bit, index] : order) {
        unsigned missing = equations[index].isOne ? 1 : 0;
        for (const std::uint32_t place : KeylessMap::bitIndicesOf(equations[index].digitKey, bytes))
            missing ^= bits[place / 8] >> place % 8;
        bits[bit / 8] |= (missing & 1) << bit % 8;
    }
    return bits;
}

/// For each kind of position (see `BookKeys::kind`), the values that such positions have, the commonest
/// first.
std::map<Key, std::vector<std::int64_t>> valuesByKind(std::span<const BookEntry> entries) {
    std::map<Key, std::map<std::int64_t, int>> counts;
    for (const BookEntry& entry : entries)
        ++counts[entry.kind][entry.value];
    std::map<Key, std::vector<std::int64_t>> ranked;
    for (const auto& kind : counts) {
        std::vector<std::int64_t>& values = ranked[kind.first];
        for (const auto& [value, count] : kind.second)
            values.push_back(value);
        std::ranges::stable_sort(values, std::greater(),
                                 [&](std::int64_t value) { return kind.second.at(value); });
    }
    return ranked;
}

} // namespace

std::vector<std::uint8_t> encodeKeylessMap(std::span<const KeyedNumber> numbers) {
    std::vector<Equation> equations;
    for (const auto [key, number] : numbers)
        for (int digit = 0; digit <= number; ++digit)
            equations.push_back({KeylessMap::digitKeyOf(key, digit), digit < number});
    for (std::size_t bytes = 8 + equations.size() * 107 / 800;; bytes += 1 + bytes / 100)
        if (auto bits = solveEquations(equations, bytes))
            return *std::move(bits);
}

std::vector<std::uint8_t> encodeBook(std::vector<BookEntry> entries) {
    std::ranges::sort(entries);
    entries.erase(std::ranges::unique(entries).begin(), entries.end());
    if (std::ranges::adjacent_find(entries, {}, &BookEntry::position) != entries.end())
        throw std::runtime_error("Two positions with one key have different values.");
    const auto ranked = valuesByKind(entries);
    std::vector<KeyedNumber> numbers;
    for (const auto& [kind, values] : ranked)
        for (int rank = 0; rank < std::ssize(values); ++rank)
            numbers.push_back({BookKeys::keyOfRankedValue(kind, rank),
                               static_cast<int>(values[rank]) + BookKeys::valueOffset});
    for (const BookEntry& entry : entries) {
        const std::vector<std::int64_t>& values = ranked.at(entry.kind);
        numbers.push_back(
            {entry.position, static_cast<int>(std::ranges::find(values, entry.value) - values.begin())});
    }
    return encodeKeylessMap(numbers);
}

} // namespace puntigato::tools
