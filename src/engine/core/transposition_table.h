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
/// the sum of the keys of its chains. The first statement is needed: without it, doubling a small input can
/// double the output, and two short chains would have the same key as one longer chain.
constexpr Key mixBits(Key bits) {
    bits = bits * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// A hash table that caches one search result for each key. A result is called a fact, and is packed into 18
/// bits. Threads share the table without locks, since an entry is a single word. An entry keeps 41 bits of
/// its key for checking, besides the bits that chose the bucket. A full bucket drops the fact that took the
/// least work to find.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes);

    std::optional<unsigned> find(Key key) const {
        const std::size_t index = indexOf(key);
        if (!m_isBlockInUse[index / bucketsPerBlock].load(std::memory_order_relaxed))
            return std::nullopt;
        for (const auto& slot : m_buckets[index].entries)
            if (const auto entry = slot.load(std::memory_order_relaxed); (entry ^ key) >> checkShift == 0)
                return entry & factMask;
        return std::nullopt;
    }

    /// Stores the fact for this key. `work` is the number of nodes that it took to find the fact; the table
    /// prefers to keep the facts that took the most.
    void store(Key key, unsigned fact, std::int64_t work);

    /// Empties the table. This is quick for a table of any size: each block of buckets is only marked as
    /// unused, and is really emptied when it is next written.
    void clear();

    void prefetch([[maybe_unused]] Key key) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_buckets[indexOf(key)]);
#endif
    }

private:
    // From its lowest bit up, an entry holds the fact, the logarithm of the work, and the top bits of the
    // key.
    static constexpr int factBits = 18;
    static constexpr int checkShift = 23;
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
