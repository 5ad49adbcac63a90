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
    int turnsToEnd = 0;           ///< How many turns best play lasts.
    /// Whether the puzzle is no longer offered, because its set already has three puzzles with the same
    /// ending.
    bool isRetired = false;
};

/// Makes a puzzle of the record's position, by proving the value of every move. Returns nothing if that takes
/// more than `maxNodes` nodes. It uses a new `Coach` with empty transposition tables, so the result does not
/// depend on earlier searches.
std::optional<Puzzle> provePuzzle(const GameRecord& record, std::int64_t maxNodes);

/// How many boxes of the puzzle's position have three or four free sides. Such a box could still end up in
/// one chain or another, so each makes the puzzle much harder.
int jointBoxCountOf(const Puzzle& puzzle);

/// Whether a beginner can solve the puzzle just by applying its idea, without looking ahead. In Puntito, the
/// best moves must be exactly the lines that close a box or, if there are none, exactly the safe lines. In
/// the 3×3 games, the best move must be the one square that wins or blocks. At most half of the legal moves
/// may be best.
bool isPlainPuzzle(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether the puzzle is a trap: every best move has the puzzle's idea, and some other move looks just as
/// good but makes the result worse.
bool isTrapPuzzle(const Puzzle& puzzle, const coach::Coach& coach);

/// Whether the puzzle is a trap, as in `isTrapPuzzle`, that a person can reason out while many safe lines
/// remain. The best move must visibly make, join or cut a chain. After that move, the long-chain rule must
/// correctly predict who has to open the first long chain.
bool isMiddleGamePuzzle(const Puzzle& puzzle, const coach::Coach& coach);
/// Whether a position may suit a middle-game puzzle: it has no box on offer, enough safe lines, and few
/// enough boxes that could still end up in one chain or another.
bool isInMiddleGame(const Position& position);

} // namespace puntigato::tools
