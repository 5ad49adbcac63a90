#pragma once

#include "engine/coach/dots/appraiser.h"

/// What a line of Puntito is for, and what is wrong with one.
namespace puntigato::coach {

/// What the line does, with no claim that needs a search.
Reason plainReason(const DotsPosition& board, Move line);

// The rest are for two seats, and say less when the budget runs out.

/// Who has control after the line. `Unknown` unless a long chain or a loop is then on the board.
Control controlAtStake(const Appraiser& appraiser, const DotsPosition& board, Move line,
                       SearchLimits& limits);
/// The purpose of a line that closes no box.
Reason reasonToDraw(const Appraiser& appraiser, const DotsPosition& board, Move line, SearchLimits& limits);
/// The reason for a turn that begins with `line`, where the last of the boxes on offer could be handed back.
/// `leaves` says whether the turn hands them back or takes them all.
Reason reasonToTakeOrLeave(const Appraiser& appraiser, const DotsPosition& board, Move line, bool leaves,
                           SearchLimits& limits);
/// What is wrong with `line`, which must be proved to be worse than `better` by at least `loss` boxes.
Slip slipOfLine(const Appraiser& appraiser, const DotsPosition& board, Move line, Move better, int loss,
                SearchLimits& limits);

} // namespace puntigato::coach
