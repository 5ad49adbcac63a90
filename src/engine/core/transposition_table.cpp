#include "engine/core/transposition_table.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

namespace puntigato {

// The memory comes from `calloc`, whose pages cost nothing until they are first touched. So a short search
// does not pay for a large table. The table does not ask the system for huge pages, because touching those
// for the first time can delay one move by 100 ms or more.
TranspositionTable::TranspositionTable(std::size_t bytes)
    : m_bucketCount(std::clamp<std::size_t>(bytes / sizeof(Bucket), 2, 1U << 24) - 1),
      m_memory(std::calloc(m_bucketCount + 1, sizeof(Bucket))),
      m_isBlockInUse(m_bucketCount / bucketsPerBlock + 1) {
    if (!m_memory)
        throw std::bad_alloc();
    void* start = m_memory.get();
    std::size_t room = (m_bucketCount + 1) * sizeof(Bucket);
    m_buckets =
        static_cast<Bucket*>(std::align(alignof(Bucket), m_bucketCount * sizeof(Bucket), start, room));
}

void TranspositionTable::FreeDeleter::operator()(void* memory) const {
    std::free(memory);
}

void TranspositionTable::clear() {
    for (std::atomic<bool>& inUse : m_isBlockInUse)
        inUse.store(false, std::memory_order_relaxed);
}

// Returns the bucket with this index, ready to be written. If the bucket's block is marked as unused, it may
// still hold entries from before `clear`, so the whole block is emptied first. Two threads may both empty the
// same block. That can lose a few stored results, but never corrupts one.
TranspositionTable::Bucket& TranspositionTable::bucketToWrite(std::size_t index) {
    if (std::atomic<bool>& inUse = m_isBlockInUse[index / bucketsPerBlock];
        !inUse.load(std::memory_order_relaxed)) {
        const std::size_t first = index - index % bucketsPerBlock;
        for (Bucket& bucket : std::span(m_buckets + first, std::min(bucketsPerBlock, m_bucketCount - first)))
            for (auto& slot : bucket.entries)
                slot.store(0, std::memory_order_relaxed);
        inUse.store(true, std::memory_order_relaxed);
    }
    return m_buckets[index];
}

void TranspositionTable::store(Key key, unsigned fact, std::int64_t nodesSpent) {
    constexpr std::uint64_t heaviest = (1U << (keyCheckShift - factBits)) - 1;
    auto weight =
        std::min<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(nodesSpent) + 1), heaviest);
    auto& entries = bucketToWrite(indexOf(key)).entries;
    auto* victim = entries.data();
    auto lightest = heaviest + 1;
    for (auto& slot : entries) {
        const auto entry = slot.load(std::memory_order_relaxed);
        const auto itsWeight = entry >> factBits & heaviest;
        if ((entry ^ key) >> keyCheckShift == 0) {
            victim = &slot;
            weight = std::max(weight, itsWeight);
            break;
        }
        if (itsWeight < lightest) {
            lightest = itsWeight;
            victim = &slot;
        }
    }
    victim->store(key >> keyCheckShift << keyCheckShift | weight << factBits | fact,
                  std::memory_order_relaxed);
}

} // namespace puntigato
