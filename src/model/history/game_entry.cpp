#include "model/history/game_entry.h"

#include "model/storage/files.h"
#include "model/storage/game_folder.h"
#include "model/text/problem.h"

#include <algorithm>

namespace puntigato {

GameEntry::Summary summarise(const Match& match) {
    const auto chosen = std::span(match.record.plies()).subspan(match.record.openingSize());
    return {match.setup, match.record.position(), match.record.cursor(),
            std::ranges::any_of(chosen,
                                [&](const Ply& ply) { return !match.setup.players[ply.seat].isMachine(); })};
}

GameEntry readEntry(const QFileInfo& file) {
    try {
        return {file.filePath(), whenPlayed(file), summarise(readMatch(file.filePath()))};
    } catch (const Problem& problem) {
        return {file.filePath(), whenPlayed(file), GameEntry::Broken{problem.message()}};
    }
}

std::optional<GameEntry> gameToContinue(const QFileInfoList& newestFirst) {
    constexpr qsizetype recent = 50;
    std::optional<GameEntry> untouched;
    for (const QFileInfo& file : newestFirst.mid(0, recent)) {
        GameEntry entry = readEntry(file);
        if (!entry.summary() || entry.summary()->position->isOver())
            continue;
        if (entry.summary()->personHasMoved)
            return entry;
        if (!untouched)
            untouched = entry;
    }
    return untouched;
}

} // namespace puntigato
