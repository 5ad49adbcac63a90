#pragma once

#include "engine/coach/coach.h"

/// Makes the puzzles of resources/course/puzzles.json.
namespace puntigato::tools {

struct Puzzle {
    GameRecord record;            ///< Up to the position to be solved.
    coach::Idea idea;             ///< Of the move that the coach would hint.
    std::vector<Move> best{};     ///< Every first move that loses nothing.
    std::vector<Move> solution{}; ///< One whole turn.
    int margin = 0;               ///< The solver's, at the end.
    int depth = 0;                ///< How many turns best play lasts.
    bool isRetired = false;
};

/// Empty unless a coach that knows nothing yet proves every move within so many nodes.
std::optional<Puzzle> prove(const GameRecord& record, std::int64_t nodes);

/// How many of its boxes can still go to one chain or another. Each makes it much harder.
int undecidedIn(const Puzzle& puzzle);

/// Whether the idea is all there is to find: the best moves are just those that close a box or, with none to
/// close, just the safe lines, or else the one square that wins or blocks. They are few.
bool isPlain(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether every best move has the idea, and some move that looks as good spoils the result.
bool isTrap(const Puzzle& puzzle, const coach::Coach& coach);

/// Whether it is such a trap while many safe lines remain, and one that a person can reason out: its answer
/// makes, joins or cuts a chain in sight, and then the count of long chains says who opens first.
bool isMiddleGame(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether a position has enough safe lines for that, and few enough boxes still to be settled.
bool isInMiddleGame(const Position& position);

} // namespace puntigato::tools
