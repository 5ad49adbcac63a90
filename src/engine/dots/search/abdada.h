#pragma once

#include "engine/core/transposition_table.h"

#include <vector>

namespace puntigato::dots {

/// The keys of the positions that some thread is searching now. All threads search the same tree, and spread
/// out over it by leaving these positions for last (Weill's ABDADA).
using AbdadaTable = std::array<std::atomic<Key>, 1024>;

/// Calls `settles` on each child in `stack` from the index `first` on, until it returns true. A child that
/// another thread is searching is put off until the end. `settles` may push onto the stack, if it removes
/// what it pushed. `abdada` is null for a thread that works alone.
template <typename Child, typename Settles>
void searchChildren(std::vector<Child>& stack, std::size_t first, AbdadaTable* abdada, Settles settles) {
    const std::size_t end = stack.size();
    for (std::size_t index = first; index < stack.size(); ++index) {
        const Child child = stack[index];
        std::atomic<Key>* busy = abdada ? &(*abdada)[child.key % abdada->size()] : nullptr;
        if (busy && index > first && index < end && busy->load(std::memory_order_relaxed) == child.key) {
            stack.push_back(child);
            continue;
        }
        if (busy)
            busy->store(child.key, std::memory_order_relaxed);
        const bool settled = settles(child);
        if (busy)
            busy->store(0, std::memory_order_relaxed);
        if (settled)
            return;
    }
}

} // namespace puntigato::dots
