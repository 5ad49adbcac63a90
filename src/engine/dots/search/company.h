#pragma once

#include "engine/hash_table.h"

#include <vector>

namespace puntigato::dots {

/// The positions that some thread is searching. All threads search the same tree, and spread out by
/// leaving these for last (Weill's ABDADA).
using Company = std::array<std::atomic<Key>, 1024>;

/// With fewer turns left, a search is over too soon to share.
inline constexpr int turnsWorthSharing = 8;

/// Calls `settles` on the tries from `first` on, until it returns true. It may use the stack beyond
/// them meanwhile. `company` is null for a thread that works alone.
template <typename Try, typename Settles>
void tryInTurn(std::vector<Try>& stack, std::size_t first, Company* company, Settles settles) {
    const std::size_t end = stack.size();
    for (std::size_t index = first; index < stack.size(); ++index) {
        const Try attempt = stack[index];
        std::atomic<Key>* busy = company ? &(*company)[attempt.key % company->size()] : nullptr;
        if (busy && index > first && index < end && busy->load(std::memory_order_relaxed) == attempt.key) {
            stack.push_back(attempt);
            continue;
        }
        if (busy)
            busy->store(attempt.key, std::memory_order_relaxed);
        const bool settled = settles(attempt);
        if (busy)
            busy->store(0, std::memory_order_relaxed);
        if (settled)
            return;
    }
}

} // namespace puntigato::dots
