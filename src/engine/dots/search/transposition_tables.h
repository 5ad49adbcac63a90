#pragma once

#include "engine/dots/search/abdada.h"

namespace puntigato::dots {

/// Whether the solver takes the shortcuts of the small boards: it reads the book, and does not ask what
/// control costs, which there takes more time than it saves. `master` and the coach take them. The lower
/// levels and the trainer count nodes, and would play otherwise.
enum class Shortcuts { None, OfSmallBoards };

/// What the engine has learned. It holds for any game, so it is kept from move to move, and the threads
/// of one search share it.
struct TranspositionTables {
    explicit TranspositionTables(std::size_t bytes, Shortcuts shortcuts = Shortcuts::None)
        : shortcuts(shortcuts),
          values(bytes / 8 * 3),
          controlCosts(bytes / 8 * 2),
          islandBounds(bytes / 8),
          nimbers(bytes / 8 * 2) {}

    void clear() {
        for (TranspositionTable* table : {&values, &controlCosts, &islandBounds, &nimbers})
            table->clear();
    }

    Shortcuts shortcuts;
    TranspositionTable values;
    TranspositionTable controlCosts;
    TranspositionTable islandBounds;
    TranspositionTable nimbers;
    AbdadaTable abdada{};
};

} // namespace puntigato::dots
