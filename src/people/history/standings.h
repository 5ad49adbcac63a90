#pragma once

#include "people/history/game_entry.h"

namespace puntigato {

/// One person's wins, draws and losses in one kind of game against one level.
struct Standing {
    QString player;
    Game game;
    /// The level of the strongest machine in the game; empty if only people played.
    std::optional<Level> against;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    bool operator==(const Standing&) const = default;
};

/// Counts the results of the finished games, sorted by player, game and level. A person on the roster is one
/// player under all their names, and names that differ only in case are one player too. Players who share the
/// best score draw, and the others lose.
QList<Standing> standingsOf(const QList<GameEntry>& entries, const Roster& roster = {});

} // namespace puntigato
