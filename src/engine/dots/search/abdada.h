#pragma once

#include "engine/core/transposition_table.h"

#include <vector>

namespace puntigato::dots {

/// The keys of the positions that some thread is searching now. All threads search the same tree, and spread
/// out over it by leaving these positions for last (Weill's ABDADA).
using AbdadaTable = std::array<std::atomic<Key>, 1024>;

/// Calls `searchChild` on each move in `stack` from the index `first` on, until it returns true to say that
/// the position is decided. A move that another thread is searching is put off until the end. `searchChild`
/// may push onto the stack, provided that it removes what it pushed. `abdada` is null for a thread that works
/// alone.
template <typename Child, typename SearchChild>
void searchChildren(std::vector<Child>& stack, std::size_t first, AbdadaTable* abdada,
                    SearchChild searchChild) {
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
        const bool settled = searchChild(child);
        if (busy)
            busy->store(0, std::memory_order_relaxed);
        if (settled)
            return;
    }
}

} // namespace puntigato::dots
