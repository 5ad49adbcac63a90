#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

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
class HashTable {
public:
    explicit HashTable(std::size_t bytes);

    std::optional<unsigned> find(Key key) const {
        for (const auto& slot : bucketOf(key).entries)
            if (const auto entry = slot.load(std::memory_order_relaxed); (entry ^ key) >> checkShift == 0)
                return entry & factMask;
        return std::nullopt;
    }

    /// `work` is the number of nodes that the fact cost.
    void store(Key key, unsigned fact, std::int64_t work);

    /// Keeps the pages, since the system takes longer to supply them than a short search lasts.
    void clear();

    void prefetch([[maybe_unused]] Key key) const {
#ifdef __GNUC__
        __builtin_prefetch(&bucketOf(key));
#endif
    }

private:
    static constexpr int factBits = 18;
    static constexpr int checkShift = 23;
    static constexpr unsigned factMask = (1U << factBits) - 1;

    struct alignas(64) Bucket {
        std::array<std::atomic<std::uint64_t>, 8> entries;
    };
    struct Free {
        void operator()(void* memory) const;
    };

    Bucket& bucketOf(Key key) const { return m_buckets[(key & 0xffffff) * m_count >> 24]; }

    std::unique_ptr<void, Free> m_memory;
    Bucket* m_buckets;
    std::size_t m_count;
};

} // namespace puntigato
