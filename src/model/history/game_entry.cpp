#include "model/history/game_entry.h"

#include "model/text/problem.h"

namespace puntigato {
namespace {

GameEntry readEntry(const QFileInfo& file) {
    try {
        return {file.filePath(), whenPlayed(file), summarise(readMatch(file.filePath()))};
    } catch (const Problem& problem) {
        return {file.filePath(), whenPlayed(file), GameEntry::Broken{problem.message()}};
    }
}

} // namespace

GameEntry::Summary summarise(const Match& match) {
    return {match.setup, match.record.position(), match.record.cursor(), match.personHasMoved()};
}

void readGames(Autosaver& autosaver, const std::function<bool(const GameEntry&)>& visit) {
    autosaver.waitForDisk();
    QStringList unsaved;
    for (const SaveQueue::Job& game : autosaver.unsaved()) {
        unsaved << game.claim->path();
        if (!visit({unsaved.last(), game.played, summarise(game.match), true}))
            return;
    }
    for (const QFileInfo& file : autosaver.folder().list())
        if (!unsaved.contains(file.filePath()) && !visit(readEntry(file)))
            return;
}

std::optional<GameEntry> gameToContinue(Autosaver& autosaver) {
    int recent = 50;
    std::optional<GameEntry> best;
    readGames(autosaver, [&](const GameEntry& entry) {
        const GameEntry::Summary* game = entry.summary();
        const bool unfinished = game && !game->position->isOver();
        if (unfinished && (game->personHasMoved || !best))
            best = entry;
        return !(unfinished && game->personHasMoved) && --recent > 0;
    });
    return best;
}

} // namespace puntigato
