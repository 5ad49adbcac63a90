#pragma once

#include "engine/levels.h"
#include "tools/puzzles/puzzle.h"

#include <map>

namespace puntigato::tools {

/// What a set is made of.
struct Recipe {
    enum class Kind { Plain, Trap, MiddleGame };

    std::string_view id;
    std::string_view title; ///< In Spanish, like the next. It must give no answer away.
    std::string_view task;  ///< Of a plain set.
    Game game;
    Kind kind;
    std::vector<BoardSize> boards;
    std::vector<Level> players; ///< Each move of a game is by one of these.
    Range moves;                ///< How many are left.
    std::map<coach::Idea, int> wanted;
};

/// Proves the positions that the set has already, and keeps them all. Then it plays games until it has as
/// many puzzles of each idea as are wanted, no two alike. They go from easy to hard, with their ideas mixed.
/// Those that would ask one ending for a fourth time come last, and are retired.
std::vector<Puzzle> makePuzzles(const Recipe& recipe, const std::vector<GameRecord>& kept, Random& random);

} // namespace puntigato::tools
