#pragma once

#include "people/roster/roster.h"
#include "storage/games/saved_games.h"

#include <QDateTime>
#include <QFileInfo>

#include <variant>

namespace puntigato {

/// What a list of games needs from one file.
struct GameEntry {
    struct Summary {
        Setup setup;
        PositionPtr position;
        int moves;
        bool personHasMoved;
        QDateTime began;
        Purpose purpose = Purpose::Game;
        Topic topic{};
        int extraPositions = 0;
    };
    struct Broken {
        QString cause;
    };

    QString path;
    QDateTime played;
    std::variant<Summary, Broken> content;
    bool unsaved = false; ///< Its last moves are only in memory.

    /// Null for a file that cannot be read.
    const Summary* summary() const { return std::get_if<Summary>(&content); }
};

GameEntry::Summary summarise(const Match& match);
/// Reads the game's file. Any thread may call it.
GameEntry entryOf(Store& store, const ListedGame& game);

/// Chooses the games of one person, as `Roster::concerns` does, and those that cannot be read. By default it
/// takes all.
struct GameFilter {
    Roster roster{};
    QString person{};

    bool operator()(const std::optional<GameFacts>& game) const {
        return !game || roster.concerns(person, game->setup, game->header.date);
    }
};

/// The game to offer on the home page, among those that were played last: the newest that is
/// unfinished, passing over those where nobody has moved yet if there is a better one.
std::optional<GameEntry> gameToContinue(SavedGames& saved, const GameFilter& wanted = {},
                                        const std::atomic<bool>* stop = nullptr);

} // namespace puntigato
