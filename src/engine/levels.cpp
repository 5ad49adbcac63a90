#include "engine/levels.h"

#include "engine/core/search_limits.h"
#include "engine/dots/casual_players.h"
#include "engine/grid/players.h"
#include "rules/grid/grid_position.h"

#include <algorithm>

namespace puntigato {
namespace {

template <auto play>
Move chooseGridMove(const Position& position, Random& random) {
    return play(position.as<GridPosition>().board(), grid::signOf(position.turn()), random).move();
}

template <auto play>
Move chooseDotsMove(const Position& position, Random& random) {
    return play(position.as<DotsPosition>(), random);
}

struct MachinePlayer {
    std::string_view id;
    /// The function that chooses the level's moves. It is null if the level's `Skills` decide its moves
    /// instead.
    Move (*chooseMove)(const Position&, Random&) = nullptr;
    dots::Skills skills{};
};

constexpr MachinePlayer playerWithSkills(std::string_view id, dots::Skills skills) {
    return {id, nullptr, skills};
}

using dots::CaptureSkill;
using dots::HandBackSkill;
using dots::SafeLineSkill;
constexpr std::int64_t expertNodes = 4'000;

// One row for each `Level`, in order. The skills are tuned so that each level scores 60 to 85% against the
// level before it.
constexpr std::array<MachinePlayer, 18> playersByLevel{{
    {"random", chooseGridMove<grid::machineMove>},
    {"opportunist", chooseGridMove<grid::opportunistMove>},
    {"careful", chooseGridMove<grid::carefulMove>},
    {"perfect", chooseGridMove<grid::perfectMove>},
    {"beginner", chooseDotsMove<dots::beginnerMove>},
    playerWithSkills("novice", {.captureSkill = CaptureSkill::Straight,
                                .safeLineSkill = SafeLineSkill::AtEdge,
                                .maxGiftCounted = 0,
                                .handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills("learner", {.captureSkill = CaptureSkill::AtEdge,
                                 .safeLineSkill = SafeLineSkill::Angles,
                                 .maxGiftCounted = 0,
                                 .handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills(
        "apprentice",
        {.captureSkill = CaptureSkill::AtEdge, .maxGiftCounted = 0, .handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills("easy", {.maxGiftCounted = 0, .handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills("amateur", {.maxGiftCounted = 1, .handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills("medium", {.handBackSkill = HandBackSkill::Nothing}),
    playerWithSkills("crafty", {.handBackSkill = HandBackSkill::Two}),
    playerWithSkills(
        "clever",
        {.handBackSkill = HandBackSkill::FourInside, .nodes = expertNodes, .maxSafeLinesToSearch = 7}),
    playerWithSkills("skilled", {.nodes = expertNodes, .maxSafeLinesToSearch = 8}),
    playerWithSkills("advanced", {.nodes = expertNodes, .maxSafeLinesToSearch = 12}),
    playerWithSkills("expert", {.nodes = expertNodes}),
    playerWithSkills("champion", {.nodes = 12'000}),
    playerWithSkills("master", {.nodes = SearchLimits::unlimitedNodes}),
}};

constexpr std::array gridLevels{Level::Random, Level::Opportunist, Level::Careful, Level::Perfect};
constexpr std::array dotsLevels{Level::Beginner, Level::Novice,  Level::Learner,  Level::Apprentice,
                                Level::Easy,     Level::Amateur, Level::Medium,   Level::Crafty,
                                Level::Clever,   Level::Skilled, Level::Advanced, Level::Expert,
                                Level::Champion, Level::Master};
constexpr PerGame<std::span<const Level>> levelsByGame({gridLevels, gridLevels, dotsLevels});

const MachinePlayer& playerAt(Level level) {
    return playersByLevel.at(static_cast<std::size_t>(level));
}

} // namespace

std::span<const Level> levelsOf(Game game) {
    return levelsByGame[game];
}

std::optional<Level> levelAbove(Game game, Level level) {
    const auto levels = levelsOf(game);
    const auto above = std::ranges::upper_bound(levels, level);
    return above == levels.end() ? std::nullopt : std::optional(*above);
}

std::string_view idOf(Level level) {
    return playerAt(level).id;
}

const dots::Skills& skillsOf(Level level) {
    return playerAt(level).skills;
}

bool usesSearch(Level level) {
    return skillsOf(level).nodes > 0;
}

Move chooseMoveWithoutSearch(const Position& position, Level level, Random& random) {
    const MachinePlayer& player = playerAt(level);
    return player.chooseMove ? player.chooseMove(position, random)
                             : dots::casualMove(position.as<DotsPosition>(), player.skills, random);
}

} // namespace puntigato
