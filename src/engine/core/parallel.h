#pragma once

#include "engine/core/search_limits.h"
#include "engine/core/spare_memory.h"

#include <thread>
#include <vector>

namespace puntigato {

/// Runs the same `work(limits)` on up to `threads` threads, including the caller's. All of them stop as soon
/// as one finishes the work, or when the budget is spent. Returns whether one finished.
template <typename Work>
bool runInParallel(SearchLimits& limits, int threads, Work work) {
    // The memory that one thread needs: its stack, and the heap that glibc reserves for it.
    constexpr std::size_t bytesPerThread = std::size_t{80} << 20;
    while (threads > 1 && !canSpareMemory(bytesPerThread * (threads - 1)))
        threads /= 2;
    std::atomic<bool> done = false;
    std::vector<SearchLimits> forks(threads, limits.fork(done));
    const auto run = [&](int index) {
        // Each thread counts its nodes in a `SearchLimits` on its own stack. The elements of `forks` are
        // neighbours in memory, so counting in them would make the threads compete for the same CPU cache
        // line.
        SearchLimits own = forks[index];
        if (own.runWithin({}, [&] { work(own); }))
            done = true;
        forks[index] = own;
    };
    std::vector<std::thread> helpers;
    try {
        for (int index = 1; index < threads; ++index)
            helpers.emplace_back(run, index);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): those that did start share the work.
    }
    run(0);
    for (std::thread& helper : helpers)
        helper.join();
    for (const SearchLimits& used : forks)
        limits.join(used);
    return done;
}

} // namespace puntigato
