#include "people/history/game_entry.h"

#include "text/problem.h"

namespace puntigato {
namespace {

GameEntry readEntry(const QString& path) {
    try {
        const Match match = readMatch(path);
        return {path, match.header.played.toLocalTime(), summarise(match)};
    } catch (const Problem& problem) {
        return {path, whenPlayed(path).toLocalTime(), GameEntry::Broken{problem.message()}};
    }
}

} // namespace

GameEntry::Summary summarise(const Match& match) {
    return {match.setup,        match.record.position(),
            match.record.ply(), match.personHasMoved(),
            match.header.date,  match.purpose,
            match.topic,        static_cast<int>(match.extraPositions.size())};
}

void readGames(SavedGames& saved, const std::atomic<bool>* stop,
               const std::function<bool(const GameEntry&)>& visit) {
    saved.waitForDisk();
    QStringList unsaved;
    for (const SaveQueue::Job& game : saved.unsaved()) {
        unsaved << game.claim->path();
        if (!visit({unsaved.last(), game.match.header.played, summarise(game.match), true}))
            return;
    }
    for (const QFileInfo& file : saved.folder().list(stop))
        if (!unsaved.contains(file.filePath()) && !visit(readEntry(file.filePath())))
            return;
}

std::optional<GameEntry> gameToContinue(SavedGames& saved, const GameFilter& wanted,
                                        const std::atomic<bool>* stop) {
    int recent = 50;
    std::optional<GameEntry> best;
    readGames(saved, stop, [&](const GameEntry& entry) {
        if (!wanted(entry) || (entry.summary() && entry.summary()->purpose != Purpose::Game))
            return !(stop && *stop);
        const GameEntry::Summary* game = entry.summary();
        const bool unfinished = game && !game->position->isOver();
        if (unfinished && (game->personHasMoved || !best))
            best = entry;
        return !(unfinished && game->personHasMoved) && --recent > 0;
    });
    return best;
}

} // namespace puntigato
