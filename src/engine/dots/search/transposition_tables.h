#pragma once

#include "engine/dots/search/abdada.h"

namespace puntigato::dots {

/// Whether the solver takes two shortcuts on the boards that have an opening book. It reads values from the
/// book, and it skips the search for the cost of control, which is not worth its time on such small boards.
///
/// `master` and the coach take the shortcuts. The lower levels and the trainer do not: their strength is set
/// by a number of nodes, so a faster search would change their play.
enum class SolverShortcuts { None, OfSmallBoards };

/// The caches of all the searches. What they store is true in any game, so they can be kept from move to
/// move. The threads of one search share them.
struct TranspositionTables {
    explicit TranspositionTables(std::size_t bytes, SolverShortcuts shortcuts = SolverShortcuts::None)
        : shortcuts(shortcuts),
          values(bytes / 8 * 3),
          controlCosts(bytes / 8 * 2),
          islandBounds(bytes / 8),
          nimbers(bytes / 8 * 2) {}

    void clear() {
        for (TranspositionTable* table : {&values, &controlCosts, &islandBounds, &nimbers})
            table->clear();
    }

    SolverShortcuts shortcuts;
    TranspositionTable values;
    TranspositionTable controlCosts;
    TranspositionTable islandBounds;
    TranspositionTable nimbers;
    AbdadaTable abdada{};
};

} // namespace puntigato::dots
