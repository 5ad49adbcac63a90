#pragma once

#include "engine/coach/dots/contrast.h"
#include "engine/coach/dots/dots_evaluator.h"

namespace puntigato::coach {

/// Plays out the game after the line `worse` and after the line `better`, and compares the endings. Where
/// several moves are equally good, each game prefers the lines that the other game drew. The endings then
/// differ mainly because of their first moves. Null if the budget runs out first.
ContrastPtr playOutBoth(const DotsEvaluator& evaluator, const DotsPosition& board, Move worse, Move better,
                        SearchLimits& limits);

} // namespace puntigato::coach
