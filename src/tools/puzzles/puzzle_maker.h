#pragma once

#include "engine/levels.h"
#include "tools/puzzles/puzzle.h"

#include <map>

namespace puntigato::tools {

/// The description of one set of puzzles, and of how to generate it.
struct Recipe {
    /// The test that a puzzle must pass: `isPlain`, `isTrap` or `isMiddleGame`.
    enum class Kind { Plain, Trap, MiddleGame };

    std::string_view id;
    std::string_view title; ///< In Spanish. It must not give any answer away.
    std::string_view task;  ///< The instructions for a `Plain` set, in Spanish.
    Game game;
    Kind kind;
    std::vector<BoardSize> boards;
    /// Each move of a generated game is made by one of these levels, at random.
    std::vector<Level> players;
    Range moves;                       ///< How many legal moves a puzzle's position may have.
    std::map<coach::Idea, int> wanted; ///< How many puzzles of each idea the set should have.
};

/// Makes one set of puzzles. It proves the positions in `kept`, which the set already has, and keeps them
/// all. Then it plays games until it has as many puzzles of each idea as are wanted, no two alike. The result
/// goes from easy to hard, with the ideas mixed. Puzzles that would ask the same ending a fourth time or more
/// come last, and are marked as retired.
std::vector<Puzzle> makePuzzles(const Recipe& recipe, const std::vector<GameRecord>& kept, Random& random);

} // namespace puntigato::tools
