#pragma once

#include "engine/coach/dots/dots_evaluator.h"

/// Finds the purpose of a move in Puntito, or what is wrong with it.
namespace puntigato::coach {

/// The purpose of the line, as far as the board shows it without a search.
Reason reasonWithoutSearch(const DotsPosition& board, Move line);

// All the remaining functions of this file need a two-player game, and give less detail if the budget runs
// out.

/// Who has control after the line. `Unknown` unless a long chain or a loop is then on the board.
Control controlIfLongChainAfter(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                                SearchLimits& limits);
/// The purpose of a line that closes no box.
Reason reasonForNonCapture(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                           SearchLimits& limits);
/// The reason for a turn in which the mover may either take all the boxes on offer or hand the last ones
/// back. `line` is the turn's first move. `turnHandsBack` is true if the turn hands boxes back.
Reason reasonToTakeOrHandBack(const DotsEvaluator& evaluator, const DotsPosition& board, Move line,
                              bool turnHandsBack, SearchLimits& limits);
/// What is wrong with `line`, which must be proved to be worse than `better` by at least `loss` boxes.
Slip slipOfLine(const DotsEvaluator& evaluator, const DotsPosition& board, Move line, Move better, int loss,
                SearchLimits& limits);

} // namespace puntigato::coach
