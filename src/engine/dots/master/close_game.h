#pragma once

#include "engine/dots/master/result.h"
#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Alternates between the neural search and the exact search, with ever larger budgets. The neural search
/// ranks the moves, and the exact search tries to prove them in that order. `needed` is the least value that
/// wins the game. The context must have a `neuralSearch`.
Result searchCloseGame(const Graph& graph, int needed, SearchContext& context);

} // namespace puntigato::dots
