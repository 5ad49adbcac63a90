#pragma once

#include "engine/dots/search/company.h"

namespace puntigato::dots {

/// What the engine has learned. It holds for any game, so it is kept from move to move, and the threads
/// of one search share it.
struct Memory {
    explicit Memory(std::size_t bytes)
        : worths(bytes / 8 * 3), tolls(bytes / 8 * 2), ceilings(bytes / 8), nimbers(bytes / 8 * 2) {}

    void clear() {
        for (HashTable* table : {&worths, &tolls, &ceilings, &nimbers})
            table->clear();
    }

    HashTable worths;
    HashTable tolls;
    HashTable ceilings;
    HashTable nimbers;
    Company company{};
};

} // namespace puntigato::dots
