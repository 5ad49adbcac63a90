#pragma once

#include "engine/levels.h"
#include "tools/puzzles/puzzle.h"

#include <map>

namespace puntigato::tools {

/// The description of one set of puzzles, and of how to generate it.
struct PuzzleSetRecipe {
    /// The test that a puzzle must pass: `isPlainPuzzle`, `isTrapPuzzle` or `isMiddleGamePuzzle`.
    enum class Kind { Plain, Trap, MiddleGame };

    std::string_view id;
    std::string_view title; ///< In Spanish. It must not give any answer away.
    std::string_view task;  ///< The instructions for a `Plain` set, in Spanish.
    Game game;
    Kind kind;
    std::vector<BoardSize> boards;
    /// The machine players of the games from which the puzzles are taken. For each move, one of these levels
    /// is picked at random.
    std::vector<Level> players;
    Range legalMoveCount;              ///< How many legal moves a puzzle's position may have.
    std::map<coach::Idea, int> wanted; ///< How many puzzles of each idea the set should have.
};

/// Makes one set of puzzles. `existingPositions` has the positions of the set's existing puzzles, which are
/// all proved again and included. New puzzles are then taken from generated games, until there are as many of
/// each idea as the recipe wants, no two alike. The result goes from easy to hard, with the ideas mixed. A
/// puzzle whose ending already occurs three times in the set is marked as retired, and comes last.
std::vector<Puzzle> makePuzzles(const PuzzleSetRecipe& recipe,
                                const std::vector<GameRecord>& existingPositions, Random& random);

} // namespace puntigato::tools
