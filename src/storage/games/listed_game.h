#pragma once

#include "play/referee/match.h"

namespace puntigato {

/// What is needed of a saved game to sort it, to tell whose it is and to count it, without its moves.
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

    Header header;
    Setup setup;
    Purpose purpose;
    bool isOver;
    bool personHasMoved;
    bool hasOwnStart; ///< It did not begin on the empty board.
    /// How it ends, counting the moves that were undone and could be redone.
    std::optional<Outcome> outcome;
    std::set<Help> help;
};

/// One game of the folder.
struct ListedGame {
    QString path;
    qint64 played;                          ///< In milliseconds, since comparing QDateTimes is slow.
    std::optional<GameFacts> facts;         ///< Empty if its file cannot be read.
    std::shared_ptr<const Match> unsaved{}; ///< Null unless its file lacks its last moves.
};
using GameList = QList<std::shared_ptr<const ListedGame>>;

} // namespace puntigato
