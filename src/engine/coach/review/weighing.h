#pragma once

#include "engine/coach/core/adviser.h"

/// Turns the margins that are proved before and after a move into a comment on that move.
namespace puntigato::coach {

/// `before` and `after` are each from the point of view of whoever is to move in that position.
Stakes stakesOf(const Position& position, Move move, Margin before, Margin after);

/// Gives a move its verdict, and a better move if it is not among the best, with only the reasons that need
/// no search. `glanced` is the earlier comment, which is kept if the stakes give no verdict. Empty if a
/// better move is needed and none is found in time.
std::optional<Comment> weigh(const Adviser& adviser, const Position& position, Move move, Comment glanced,
                             Stakes stakes, SearchLimits& limits);

/// Completes a comment from `weigh` with the better move that is easiest to explain, and with the reasons
/// that can be found within the limits.
Comment explained(const Adviser& adviser, const Position& position, Move move, Comment weighed,
                  SearchLimits& limits);

} // namespace puntigato::coach
