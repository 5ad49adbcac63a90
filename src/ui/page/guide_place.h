#pragma once

#include "rules/games.h"

#include <variant>

namespace puntigato {

/// The sections of the two guides in docs/guides/ at which the help can open.
enum class GuideSection {
    // In the player's guide.
    Introduction,
    Path,
    Learning,
    Analysing,
    NetworkPlay,
    YourGames,
    Keyboard,
    // In the teacher's guide.
    TeachersIntroduction,
    FirstTime,
    EveryWeek,
    Tournament,
};

/// Where the help opens: at a section, or at the rules of a game.
using GuidePlace = std::variant<GuideSection, Game>;

} // namespace puntigato
