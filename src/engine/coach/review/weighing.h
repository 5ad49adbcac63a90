#pragma once

#include "engine/coach/core/adviser.h"

/// Turns the margins that are proved before and after a move into a comment on that move.
namespace puntigato::coach {

/// Builds a `MarginChange` from the point of view of the player of `move`. `before` is given for that player.
/// `after` is given for whoever is to move after `move`.
MarginChange marginChangeOf(const Position& position, Move move, Margin before, Margin after);

/// Gives a move its verdict from `marginChange`, and finds a better move if the move is not among the best.
/// The comment has only the reasons that need no search. If the margins give no verdict, `unprovedComment` is
/// returned with the margins added. Empty if a better move is needed and none is found in time.
std::optional<MoveComment> commentWithVerdict(const Adviser& adviser, const Position& position, Move move,
                                              MoveComment unprovedComment, MarginChange marginChange,
                                              SearchLimits& limits);

/// Completes a comment from `commentWithVerdict` with the better move that is easiest to explain, and with
/// the reasons that can be found within the limits.
MoveComment withFullReasons(const Adviser& adviser, const Position& position, Move move,
                            MoveComment withVerdict, SearchLimits& limits);

} // namespace puntigato::coach
