#pragma once

#include "engine/coach/core/adviser.h"

/// From what is proved before a move and after it, to the comment on that move.
namespace puntigato::coach {

/// The margins are those of each position's own mover.
Stakes stakesOf(const Position& position, Move move, Margin before, Margin after);

/// The verdict, with a better move if it is a loss, and only such reasons as need no search. `glanced` is
/// what was said without the stakes. Empty if no better move is found in time.
std::optional<Comment> weigh(const Adviser& adviser, const Position& position, Move move, Comment glanced,
                             Stakes stakes, SearchLimits& limits);

/// The same comment, with the plainest better move and the reasons that the budget can find.
Comment explained(const Adviser& adviser, const Position& position, Move move, Comment weighed,
                  SearchLimits& limits);

} // namespace puntigato::coach
