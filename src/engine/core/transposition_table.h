#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace puntigato {

/// The hash of a position.
using Key = std::uint64_t;

/// Hashes a number with Vigna's SplitMix64. The results are random enough that the key of a position can be
/// the sum of the hashes of its chains. Do not remove the first statement. Without it, the hash of 2n can be
/// twice the hash of a small n, and two short chains would then have the same key as one longer chain.
constexpr Key mixBits(Key bits) {
    bits = bits * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// A hash table that caches one search result for each key. A result is called a fact, and is packed into 18
/// bits. Threads share the table without locks, since an entry is a single 64-bit word. The low bits of a key
/// choose a bucket. The entry stores the top 41 bits of the key, to tell apart the keys that share a bucket.
/// A full bucket drops the fact that took the fewest nodes to find.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes);

    std::optional<unsigned> find(Key key) const {
        const std::size_t index = indexOf(key);
        if (!m_isBlockInUse[index / bucketsPerBlock].load(std::memory_order_relaxed))
            return std::nullopt;
        for (const auto& slot : m_buckets[index].entries)
            if (const auto entry = slot.load(std::memory_order_relaxed); (entry ^ key) >> keyCheckShift == 0)
                return entry & factMask;
        return std::nullopt;
    }

    /// Stores a search result, `fact`, under this key. `nodesSpent` is how many nodes the search needed. When
    /// entries must be dropped, those that needed the most nodes are kept.
    void store(Key key, unsigned fact, std::int64_t nodesSpent);

    /// Empties the table. This is quick for a table of any size: each block of buckets is only marked as
    /// unused, and is really emptied when it is next written.
    void clear();

    void prefetch([[maybe_unused]] Key key) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_buckets[indexOf(key)]);
#endif
    }

private:
    // The layout of an entry, from its lowest bit up: 18 bits for the stored fact, 5 bits for the logarithm
    // of the nodes that it took to find, and the top 41 bits of the key.
    static constexpr int factBits = 18;
    static constexpr int keyCheckShift = 23;
    static constexpr unsigned factMask = (1U << factBits) - 1;
    static constexpr std::size_t bucketsPerBlock = 64;

    struct alignas(64) Bucket {
        std::array<std::atomic<std::uint64_t>, 8> entries;
    };
    struct FreeDeleter {
        void operator()(void* memory) const;
    };

    std::size_t indexOf(Key key) const { return (key & 0xffffff) * m_bucketCount >> 24; }
    Bucket& bucketToWrite(std::size_t index);

    std::size_t m_bucketCount;
    std::unique_ptr<void, FreeDeleter> m_memory;
    /// For each block of buckets, whether it has been written since `clear`.
    std::vector<std::atomic<bool>> m_isBlockInUse;
    Bucket* m_buckets;
};

} // namespace puntigato
