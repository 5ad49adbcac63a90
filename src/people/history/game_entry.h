#pragma once

#include "people/roster/roster.h"
#include "storage/games/saved_games.h"

#include <QDateTime>
#include <QFileInfo>

#include <variant>

namespace puntigato {

/// One saved game, with what a list of games needs to show it.
struct GameEntry {
    struct Summary {
        Setup setup;
        PositionPtr position;
        int moves;
        bool personHasMoved;
        QDateTime began;
        MatchPurpose purpose = MatchPurpose::Game;
        MatchTopic topic{};
        int extraPositions = 0;
    };
    /// A file that cannot be read.
    struct Broken {
        QString cause;
    };

    QString path;
    QDateTime played;
    std::variant<Summary, Broken> content;
    bool unsaved = false; ///< Whether the game's last moves are only in memory.

    /// The game's summary, or null if its file cannot be read.
    const Summary* summary() const { return std::get_if<Summary>(&content); }
};

GameEntry::Summary summarise(const Match& match);
/// Reads the game's file. Any thread may call it.
GameEntry entryOf(Store& store, const ListedGame& game);

/// A filter for lists of games. It accepts the games that `Roster::isGameListedFor` lists for `person`, and
/// any file that cannot be read. A default filter accepts every game.
struct GameFilter {
    Roster roster{};
    QString person{};

    bool operator()(const std::optional<GameFacts>& game) const {
        return !game || roster.isGameListedFor(person, game->setup, game->header.date);
    }
};

/// Finds the game that the home page offers to continue, among the 50 that were played last. It is the newest
/// unfinished game in which a person has moved, or failing that the newest unfinished game.
std::optional<GameEntry> gameToContinue(SavedGames& saved, const GameFilter& filter = {},
                                        const std::atomic<bool>* stop = nullptr);

} // namespace puntigato
