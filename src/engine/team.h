#pragma once

#include "engine/meter.h"

#include <thread>
#include <vector>

namespace puntigato {

/// Runs `work(meter, index)` on this many threads, the caller's among them, until the first one ends
/// or the meter is spent. Returns whether one ended.
template <typename Work>
bool race(Meter& meter, int threads, Work work) {
    std::atomic<bool> done = false;
    std::vector<Meter> meters(threads, meter.fork(done));
    const auto run = [&](int index) {
        Meter own = meters[index]; // On its own stack, or the threads would fight over a cache line.
        if (own.within({}, [&] { work(own, index); }))
            done = true;
        meters[index] = own;
    };
    std::vector<std::thread> helpers;
    for (int index = 1; index < threads; ++index)
        helpers.emplace_back(run, index);
    run(0);
    for (std::thread& helper : helpers)
        helper.join();
    for (const Meter& used : meters)
        meter.join(used);
    return done;
}

} // namespace puntigato
