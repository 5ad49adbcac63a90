#include "engine/levels.h"

#include "engine/core/search_limits.h"
#include "engine/dots/casual_players.h"
#include "engine/grid/players.h"
#include "rules/grid/grid_position.h"

#include <algorithm>

namespace puntigato {
namespace {

template <auto play>
Move onGrid(const Position& position, Random& random) {
    return play(position.as<GridPosition>().board(), grid::signOf(position.turn()), random).move();
}

template <auto play>
Move onDots(const Position& position, Random& random) {
    return play(position.as<DotsPosition>(), random);
}

struct MachinePlayer {
    std::string_view id;
    /// The function that chooses the level's moves. It is null if the level's `Skills` decide its moves
    /// instead.
    Move (*choose)(const Position&, Random&) = nullptr;
    dots::Skills skills{};
};

constexpr MachinePlayer withSkills(std::string_view id, dots::Skills skills) {
    return {id, nullptr, skills};
}

using dots::CaptureSkill;
using dots::HandBackSkill;
using dots::SafeLineSkill;
constexpr std::int64_t expertNodes = 4'000;

// One row for each `Level`, in order. The skills are tuned so that each level scores 60 to 85% against the
// level before it.
constexpr std::array<MachinePlayer, 18> players{{
    {"random", onGrid<grid::machineMove>},
    {"opportunist", onGrid<grid::opportunistMove>},
    {"careful", onGrid<grid::carefulMove>},
    {"perfect", onGrid<grid::perfectMove>},
    {"beginner", onDots<dots::beginnerMove>},
    withSkills("novice", {.captureSkill = CaptureSkill::Straight,
                          .safeLineSkill = SafeLineSkill::AtEdge,
                          .largestGiftCounted = 0,
                          .handBackSkill = HandBackSkill::Nothing}),
    withSkills("learner", {.captureSkill = CaptureSkill::AtEdge,
                           .safeLineSkill = SafeLineSkill::Angles,
                           .largestGiftCounted = 0,
                           .handBackSkill = HandBackSkill::Nothing}),
    withSkills("apprentice", {.captureSkill = CaptureSkill::AtEdge,
                              .largestGiftCounted = 0,
                              .handBackSkill = HandBackSkill::Nothing}),
    withSkills("easy", {.largestGiftCounted = 0, .handBackSkill = HandBackSkill::Nothing}),
    withSkills("amateur", {.largestGiftCounted = 1, .handBackSkill = HandBackSkill::Nothing}),
    withSkills("medium", {.handBackSkill = HandBackSkill::Nothing}),
    withSkills("crafty", {.handBackSkill = HandBackSkill::Two}),
    withSkills(
        "clever",
        {.handBackSkill = HandBackSkill::FourInside, .nodes = expertNodes, .mostSafeLinesToSearch = 7}),
    withSkills("skilled", {.nodes = expertNodes, .mostSafeLinesToSearch = 8}),
    withSkills("advanced", {.nodes = expertNodes, .mostSafeLinesToSearch = 12}),
    withSkills("expert", {.nodes = expertNodes}),
    withSkills("champion", {.nodes = 12'000}),
    withSkills("master", {.nodes = SearchLimits::unlimitedNodes}),
}};

constexpr std::array gridLevels{Level::Random, Level::Opportunist, Level::Careful, Level::Perfect};
constexpr std::array dotsLevels{Level::Beginner, Level::Novice,  Level::Learner,  Level::Apprentice,
                                Level::Easy,     Level::Amateur, Level::Medium,   Level::Crafty,
                                Level::Clever,   Level::Skilled, Level::Advanced, Level::Expert,
                                Level::Champion, Level::Master};
constexpr PerGame<std::span<const Level>> levelsByGame({gridLevels, gridLevels, dotsLevels});

const MachinePlayer& playerAt(Level level) {
    return players.at(static_cast<std::size_t>(level));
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
    return player.choose ? player.choose(position, random)
                         : dots::casualMove(position.as<DotsPosition>(), player.skills, random);
}

} // namespace puntigato
