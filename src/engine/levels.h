#pragma once

#include "engine/dots/skills.h"
#include "rules/games.h"
#include "rules/random.h"

#include <span>

namespace puntigato {

/// How a machine plays. A level belongs to the games that `levelsOf` lists it for.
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

/// Weakest first.
std::span<const Level> levelsOf(Game game);

/// Empty for the game's strongest.
std::optional<Level> levelAbove(Game game, Level level);

/// Its name in files and on command lines.
std::string_view idOf(Level level);

/// What a level of Puntito above `beginner` knows.
const dots::Skills& skillsOf(Level level);

/// Whether the level needs an Engine, with a budget and a memory.
bool searches(Level level);

/// The level's move when it does not search. The game must not be over, and the level must be one of its
/// own.
Move chooseMove(const Position& position, Level level, Random& random);

} // namespace puntigato
