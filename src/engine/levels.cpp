#include "engine/levels.h"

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
    Move (*choose)(const Position&, Random&); ///< Null for a level that searches.
};

// In the order of Level.
constexpr std::array<MachinePlayer, 9> players{{
    {"random", onGrid<grid::machineMove>},
    {"opportunist", onGrid<grid::opportunistMove>},
    {"careful", onGrid<grid::carefulMove>},
    {"perfect", onGrid<grid::perfectMove>},
    {"beginner", onDots<dots::beginnerMove>},
    {"easy", onDots<dots::easyMove>},
    {"medium", onDots<dots::mediumMove>},
    {"expert", nullptr},
    {"master", nullptr},
}};

constexpr std::array gridLevels{Level::Random, Level::Opportunist, Level::Careful, Level::Perfect};
constexpr std::array dotsLevels{Level::Beginner, Level::Easy, Level::Medium, Level::Expert, Level::Master};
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

bool searches(Level level) {
    return playerAt(level).choose == nullptr;
}

Move chooseMove(const Position& position, Level level, Random& random) {
    return playerAt(level).choose(position, random);
}

} // namespace puntigato
