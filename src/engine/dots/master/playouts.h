#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// A move with its mean value over its playouts. A playout is a quick game to the end.
struct ScoredMove {
    ChainId move;
    std::optional<double> value; ///< Empty if there was no time for a single playout.
};

/// The move of a player with no plan: it opens a chain that gives away the least, and chooses among equal
/// chains at random.
ChainId cheapestMove(const Graph& graph, Random& random);

/// Plays many quick games after each move, and returns all the moves, the best first. The work is done in
/// stages, and each stage drops the worse half of the moves.
///
/// `winningValue` is the least value that wins the game. With `fightForControl`, both sides in a playout keep
/// control when they can. That is quick enough only once it has been proved who has control.
std::vector<ScoredMove> rankByPlayouts(const Graph& graph, const std::vector<ChainId>& moves,
                                       int winningValue, bool fightForControl, SearchContext& context);

} // namespace puntigato::dots
