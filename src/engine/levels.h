#pragma once

#include "rules/games.h"
#include "rules/random.h"

#include <span>

namespace puntigato {

/// How a machine plays. A level belongs to the games that `levelsOf` lists it for.
enum class Level { Random, Opportunist, Careful, Perfect, Beginner, Easy, Medium, Expert, Master };

/// Weakest first.
std::span<const Level> levelsOf(Game game);

/// Empty for the game's strongest.
std::optional<Level> levelAbove(Game game, Level level);

/// Its name in files and on command lines.
std::string_view idOf(Level level);

/// Whether the level needs an Engine, with a budget and a memory.
bool searches(Level level);

/// A legal move, for a level that does not search. The game must not be over, and the level must be
/// one of its own.
Move chooseMove(const Position& position, Level level, Random& random);

} // namespace puntigato
