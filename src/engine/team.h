#pragma once

#include "engine/meter.h"
#include "engine/spare_memory.h"

#include <thread>
#include <vector>

namespace puntigato {

/// Runs `work(meter)` on up to this many threads, the caller's among them, until the first one ends or the
/// meter is spent. Returns whether one ended.
template <typename Work>
bool race(Meter& meter, int threads, Work work) {
    constexpr std::size_t forAThread = std::size_t{80}
                                       << 20; // Its stack, and the heap that glibc reserves for it.
    while (threads > 1 && !canSpare(forAThread * (threads - 1)))
        threads /= 2;
    std::atomic<bool> done = false;
    std::vector<Meter> meters(threads, meter.fork(done));
    const auto run = [&](int index) {
        Meter own = meters[index]; // On its own stack, or the threads would fight over a cache line.
        if (own.within({}, [&] { work(own); }))
            done = true;
        meters[index] = own;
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
    for (const Meter& used : meters)
        meter.join(used);
    return done;
}

} // namespace puntigato
