#pragma once

#include "engine/core/search_limits.h"
#include "engine/core/spare_memory.h"

#include <thread>
#include <vector>

namespace puntigato {

/// Runs `work(limits)` on up to this many threads, the caller's among them, until the first one ends or the
/// budget is spent. Returns whether one ended.
template <typename Work>
bool runInParallel(SearchLimits& limits, int threads, Work work) {
    constexpr std::size_t forAThread = std::size_t{80}
                                       << 20; // Its stack, and the heap that glibc reserves for it.
    while (threads > 1 && !canSpare(forAThread * (threads - 1)))
        threads /= 2;
    std::atomic<bool> done = false;
    std::vector<SearchLimits> forks(threads, limits.fork(done));
    const auto run = [&](int index) {
        SearchLimits own = forks[index]; // On its own stack, or the threads would fight over a cache line.
        if (own.within({}, [&] { work(own); }))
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
