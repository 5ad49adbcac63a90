#pragma once

#include "engine/dots/search/abdada.h"

namespace puntigato::dots {

/// What the engine has learned. It holds for any game, so it is kept from move to move, and the threads
/// of one search share it.
struct TranspositionTables {
    explicit TranspositionTables(std::size_t bytes)
        : values(bytes / 8 * 3),
          controlCosts(bytes / 8 * 2),
          islandBounds(bytes / 8),
          nimbers(bytes / 8 * 2) {}

    void clear() {
        for (TranspositionTable* table : {&values, &controlCosts, &islandBounds, &nimbers})
            table->clear();
    }

    TranspositionTable values;
    TranspositionTable controlCosts;
    TranspositionTable islandBounds;
    TranspositionTable nimbers;
    AbdadaTable abdada{};
};

} // namespace puntigato::dots
