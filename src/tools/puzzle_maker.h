#pragma once

#include "engine/coach/advice.h"
#include "rules/game_record.h"
#include "rules/random.h"

/// Makes the puzzles of resources/course/puzzles.json.
namespace puntigato::tools {

struct Puzzle {
    GameRecord record;          ///< Up to the position to be solved.
    std::vector<Move> best;     ///< Every first move that loses nothing.
    std::vector<Move> solution; ///< One whole turn.
    int margin;                 ///< The solver's, at the end.
    int depth;                  ///< How many turns best play lasts.
};

/// Plays games until it has this many positions, no two alike, where every best move has the idea
/// and some other move spoils the result. They range from shallow to deep, and are in that order.
std::vector<Puzzle> makePuzzles(Game game, coach::Idea idea, int count, Random& random);

} // namespace puntigato::tools
