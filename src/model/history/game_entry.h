#pragma once

#include "model/play/match.h"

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
    };
    struct Broken {
        QString cause;
    };

    QString path;
    QDateTime played;
    std::variant<Summary, Broken> content;

    /// Null for a file that cannot be read.
    const Summary* summary() const { return std::get_if<Summary>(&content); }
};

GameEntry::Summary summarise(const Match& match);

/// Never throws: a broken file is an entry too.
GameEntry readEntry(const QFileInfo& file);

/// The game to offer on the home page, among the files that were played last: the newest that is
/// unfinished, passing over those where nobody has moved yet if there is a better one.
std::optional<GameEntry> gameToContinue(const QFileInfoList& newestFirst);

} // namespace puntigato
