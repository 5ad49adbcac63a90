#pragma once

#include "engine/dots/skills.h"
#include "rules/games.h"
#include "rules/random.h"

#include <span>

namespace puntigato {

/// The strength and style of a machine player. The first four levels play the 3×3 games, and the rest play
/// Puntito: see `levelsOf`.
enum class Level {
    Random,
    Opportunist,
    Careful,
    Perfect,
    Beginner,
    Novice,
    Learner,
    Apprentice,
    Easy,
    Amateur,
    Medium,
    Crafty,
    Clever,
    Skilled,
    Advanced,
    Expert,
    Champion,
    Master,
};

/// The levels that can play the game, the weakest first.
std::span<const Level> levelsOf(Game game);

/// The next stronger level of the game, or nothing if `level` is its strongest.
std::optional<Level> levelAbove(Game game, Level level);

/// The level's name in files and on command lines.
std::string_view idOf(Level level);

/// The skills of a level, which must be a level of Puntito above `beginner`.
const dots::Skills& skillsOf(Level level);

/// Whether the level searches, and so needs an `Engine` with a budget and memory.
bool usesSearch(Level level);

/// The move that the level makes without a search. The game must not be over, and the level must be one of
/// that game's levels.
Move chooseMoveWithoutSearch(const Position& position, Level level, Random& random);

} // namespace puntigato
