#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace puntigato {

using Key = std::uint64_t;

/// Keys that can be added up (Vigna's SplitMix64). The first line matters: without it, doubling a
/// small input can double the output, and two short chains would share the key of a longer one.
constexpr Key scramble(Key bits) {
    bits = bits * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// A cache of 18-bit facts that threads share without locks, since an entry is one word. It checks 41
/// bits of the key beyond those that chose the bucket. A full bucket forgets its cheapest fact.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes);

    std::optional<unsigned> find(Key key) const {
        const std::size_t index = indexOf(key);
        if (!m_inUse[index / bucketsInABlock].load(std::memory_order_relaxed))
            return std::nullopt;
        for (const auto& slot : m_buckets[index].entries)
            if (const auto entry = slot.load(std::memory_order_relaxed); (entry ^ key) >> checkShift == 0)
                return entry & factMask;
        return std::nullopt;
    }

    /// `work` is the number of nodes that the fact cost.
    void store(Key key, unsigned fact, std::int64_t work);

    /// Takes no time to speak of, whatever the size: a block is emptied only when it is next written.
    void clear();

    void prefetch([[maybe_unused]] Key key) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_buckets[indexOf(key)]);
#endif
    }

private:
    static constexpr int factBits = 18;
    static constexpr int checkShift = 23;
    static constexpr unsigned factMask = (1U << factBits) - 1;
    static constexpr std::size_t bucketsInABlock = 64;

    struct alignas(64) Bucket {
        std::array<std::atomic<std::uint64_t>, 8> entries;
    };
    struct Free {
        void operator()(void* memory) const;
    };

    std::size_t indexOf(Key key) const { return (key & 0xffffff) * m_count >> 24; }
    Bucket& bucketToWrite(std::size_t index);

    std::size_t m_count;
    std::unique_ptr<void, Free> m_memory;
    std::vector<std::atomic<bool>> m_inUse; ///< For each block, whether it was written since `clear`.
    Bucket* m_buckets;
};

} // namespace puntigato
