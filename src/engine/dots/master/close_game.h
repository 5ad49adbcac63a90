#pragma once

#include "engine/dots/master/result.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Chooses a move by alternating between the neural search and the exact search, with ever larger budgets.
/// The neural search ranks the moves, and the exact search tries to prove them in that order. `winningValue`
/// is the least value that wins the game. `context.neuralSearch` must not be null.
SearchResult searchCloseGame(const Graph& graph, int winningValue, SearchContext& context);

} // namespace puntigato::dots
