#pragma once

#include "engine/coach/core/adviser.h"

/// Turns the margins that are proved before and after a move into a comment on that move.
namespace puntigato::coach {

/// Builds a `MarginChange` from the point of view of the player who plays `move`. The argument `before` must
/// already be from that point of view. The argument `after` must be from the point of view of the player who
/// is to move next.
MarginChange marginChangeOf(const Position& position, Move move, Margin before, Margin after);

/// Gives a move its verdict from `marginChange`, and finds a better move if the move is not among the best.
/// The comment has only the reasons that need no search. If the margins give no verdict, `unprovedComment` is
/// returned with the margins added. Empty if a better move is needed and none is found in time.
std::optional<MoveComment> commentWithVerdict(const Adviser& adviser, const Position& position, Move move,
                                              MoveComment unprovedComment, MarginChange marginChange,
                                              SearchLimits& limits);

/// Improves a comment that `commentWithVerdict` returned. It replaces the suggested move, if there is one,
/// with the best move that is easiest to explain. It also searches for fuller reasons, as far as `limits`
/// allows.
MoveComment withFullReasons(const Adviser& adviser, const Position& position, Move move,
                            MoveComment withVerdict, SearchLimits& limits);

} // namespace puntigato::coach
