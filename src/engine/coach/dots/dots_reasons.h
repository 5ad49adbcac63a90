#pragma once

#include "engine/coach/dots/appraiser.h"

/// What a line of Puntito is for, and what is wrong with one.
namespace puntigato::coach {

/// What the line does, with no claim that needs a search.
Reason plainReason(const DotsPosition& board, Move line);

// The rest are for two seats, and say less when the budget runs out.

/// Who has control after the line, if a long chain or a loop is there to fight over.
Control controlAtStake(const Appraiser& appraiser, const DotsPosition& board, Move line,
                       SearchLimits& limits);
/// For a line that closes no box.
Reason reasonToDraw(const Appraiser& appraiser, const DotsPosition& board, Move line, SearchLimits& limits);
/// For boxes on offer, of which the last could be handed back, in a turn that begins with this line.
Reason reasonToChoose(const Appraiser& appraiser, const DotsPosition& board, Move line, bool leaves,
                      SearchLimits& limits);
/// For a line that is proved to lose this much, which `better` does not.
Slip slipOfLine(const Appraiser& appraiser, const DotsPosition& board, Move line, Move better, int loss,
                SearchLimits& limits);

} // namespace puntigato::coach
