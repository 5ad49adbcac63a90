#include "engine/hash_table.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace puntigato {

// calloc's pages cost nothing until they are touched, so a short search does not pay for a large table.
// Huge pages are not asked for: faulting them in can stall one move for 100 ms and more.
HashTable::HashTable(std::size_t bytes)
    : m_count(std::clamp<std::size_t>(bytes / sizeof(Bucket), 2, 1U << 24) - 1) {
    for (; m_count > 0; m_count /= 2) { // A machine short of memory gets a smaller table.
        m_memory.reset(std::calloc(m_count + 1, sizeof(Bucket)));
        if (m_memory)
            break;
    }
    if (!m_memory)
        throw std::bad_alloc();
    void* start = m_memory.get();
    std::size_t room = (m_count + 1) * sizeof(Bucket);
    m_buckets = static_cast<Bucket*>(std::align(alignof(Bucket), m_count * sizeof(Bucket), start, room));
}

void HashTable::Free::operator()(void* memory) const {
    std::free(memory);
}

void HashTable::clear() {
    std::memset(m_memory.get(), 0, (m_count + 1) * sizeof(Bucket));
}

void HashTable::store(Key key, unsigned fact, std::int64_t work) {
    constexpr std::uint64_t heaviest = (1U << (checkShift - factBits)) - 1;
    auto weight = std::min<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(work) + 1), heaviest);
    auto& entries = bucketOf(key).entries;
    auto* victim = entries.data();
    auto lightest = heaviest + 1;
    for (auto& slot : entries) {
        const auto entry = slot.load(std::memory_order_relaxed);
        const auto itsWeight = entry >> factBits & heaviest;
        if ((entry ^ key) >> checkShift == 0) {
            victim = &slot;
            weight = std::max(weight, itsWeight);
            break;
        }
        if (itsWeight < lightest) {
            lightest = itsWeight;
            victim = &slot;
        }
    }
    victim->store(key >> checkShift << checkShift | weight << factBits | fact, std::memory_order_relaxed);
}

} // namespace puntigato
