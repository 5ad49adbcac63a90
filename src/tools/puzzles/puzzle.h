#pragma once

#include "engine/coach/coach.h"

/// Makes the puzzles of resources/course/puzzles.json.
namespace puntigato::tools {

struct Puzzle {
    GameRecord record;            ///< The moves that lead to the position to be solved.
    coach::Idea idea;             ///< The idea of the move that the coach would give as a hint.
    std::vector<Move> best{};     ///< Every first move that achieves the best margin, in ascending order.
    std::vector<Move> solution{}; ///< The moves of the first turn of best play.
    int margin = 0;               ///< The final lead of the player who solves the puzzle, with best play.
    int depth = 0;                ///< How many turns best play lasts.
    /// Set if the puzzle repeats an ending that its set already asks three times.
    bool isRetired = false;
};

/// Makes a puzzle of the record's position. The result is empty unless a new coach, with empty tables, proves
/// the value of every move within `nodes` nodes.
std::optional<Puzzle> prove(const GameRecord& record, std::int64_t nodes);

/// How many of the puzzle's boxes could still end up in one chain or another. Each such box makes the puzzle
/// much harder.
int undecidedBoxesIn(const Puzzle& puzzle);

/// Whether the puzzle needs nothing but its idea. In Puntito, the best moves must be exactly the lines that
/// close a box or, if there are none, exactly the safe lines. On the grid, the best move must be the one
/// square that wins or blocks. At most half of the legal moves may be best.
bool isPlain(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether every best move has the puzzle's idea, and some move that looks just as good spoils the result.
bool isTrap(const Puzzle& puzzle, const coach::Coach& coach);

/// Whether the puzzle is a trap, as in `isTrap`, that a person can reason out while many safe lines remain.
/// Its answer must visibly make, join or cut a chain, after which counting the long chains tells who must
/// open the first one.
bool isMiddleGame(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether a position may suit a middle-game puzzle: it has no box on offer, enough safe lines, and few
/// enough boxes that could still end up in one chain or another.
bool isInMiddleGame(const Position& position);

} // namespace puntigato::tools
