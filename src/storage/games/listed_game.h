#pragma once

#include "play/referee/match.h"

namespace puntigato {

/// A summary of a saved game, without its moves. It has enough to sort the list of games, to tell who played
/// each one, and to count wins and losses.
struct GameFacts {
    static GameFacts of(const Match& match) {
        const GameRecord& record = match.record;
        const bool hasEnded = match.position().isOver();
        return {match.header,
                match.setup,
                match.purpose,
                hasEnded,
                match.personHasMoved(),
                record.table().start != nullptr,
                (hasEnded ? record.position() : record.positionAfter(record.size()))->outcome(),
                match.help};
    }

    MatchHeader header;
    Setup setup;
    MatchPurpose purpose;
    bool isOver;
    bool personHasMoved;
    bool hasCustomStart; ///< Whether the game began on a board that was not empty.
    /// The game's outcome after all its recorded moves, including any that were undone and can be redone.
    /// Empty if those moves do not finish the game.
    std::optional<Outcome> outcome;
    std::set<Help> help;
};

/// One entry in the list of saved games.
struct ListedGame {
    QString path;
    /// When the game was last played, in milliseconds since 1970. It is not a QDateTime, because those are
    /// slow to sort.
    qint64 played;
    std::optional<GameFacts> facts; ///< Empty if the game's file cannot be read.
    /// The match as it is in memory, if its latest moves could not be saved to the file. Otherwise null.
    std::shared_ptr<const Match> unsaved{};
};
using GameList = QList<std::shared_ptr<const ListedGame>>;

} // namespace puntigato
