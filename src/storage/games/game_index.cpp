#include "storage/games/game_index.h"

#include "storage/disk/system_files.h"
#include "storage/formats/match_file.h"
#include "storage/games/stored_game.h"
#include "text/problem.h"

#include <set>

namespace puntigato {
namespace {

/// The index file is rewritten only once this many games have changed. If fewer have changed, it is quicker
/// to read their files again when the program next starts than to rewrite the whole index file.
constexpr int changedRowsBeforeRewrite = 20;
constexpr int maxIndexFileMebibytes = 256;
/// A value that stands in for a file's modification time and size, and means that the file must be read
/// again.
constexpr IndexRow::TimeAndSize mustRereadMarker{0, -1};

// Returns the file's modification time and size, or `mustRereadMarker` if the file was modified in the last
// two seconds. Such a file could change again without its time changing, since the FAT file system records
// times in steps of two seconds.
IndexRow::TimeAndSize timeAndSizeOf(const ListedFile& file, qint64 now) {
    constexpr qint64 fatTimeStepMs = 2000;
    return std::abs(now - file.modifiedNsSinceEpoch / 1'000'000) < fatTimeStepMs
               ? mustRereadMarker
               : IndexRow::TimeAndSize{file.modifiedNsSinceEpoch, file.size};
}

IndexRows readIndexFile(const DataFolder& folder) {
    try {
        return decodeIndex(readFileUpTo(folder.gameIndexPath(), maxIndexFileMebibytes), folder.gamesPath());
    } catch (const Problem&) {
        return {};
    }
}

} // namespace

GameList GameIndex::list(const std::atomic<bool>* stop) {
    const std::scoped_lock lock(m_mutex);
    const DataFolder& folder = m_store.folder();
    IndexRows& rows = m_rows ? *m_rows : m_rows.emplace(readIndexFile(folder));
    const QList<ListedFile> files = listFiles(folder.gamesPath());
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    GameList games;
    for (const ListedFile& file : files) {
        if (stop && *stop)
            return {};
        if (!file.name.endsWith(QLatin1String(gameSuffix), Qt::CaseInsensitive))
            continue;
        const IndexRow::TimeAndSize timeAndSize = timeAndSizeOf(file, now);
        IndexRow& row = rows[file.name];
        if (!row.game || row.timeAndSize != timeAndSize || timeAndSize == mustRereadMarker) {
            row = readGameIntoRow(file.name, timeAndSize);
            m_unwrittenRowCount += row.game->facts && timeAndSize != mustRereadMarker ? 1 : 0;
        }
        games << row.game;
        if (!row.game->facts)
            rows.remove(file.name); // The file may be readable next time, so do not cache the failure.
    }
    // Remove deleted games from the index. The index file is then rewritten at once, so that the names of
    // their players do not stay on the disk.
    const bool hasLostRows =
        rows.size() > std::ranges::count_if(games, [](const auto& game) { return game->facts.has_value(); });
    if (hasLostRows) {
        const std::set listed(games.cbegin(), games.cend());
        rows.removeIf([&](const auto& row) { return !listed.contains(row->game); });
    }
    if (m_unwrittenRowCount >= changedRowsBeforeRewrite ||
        (hasLostRows && QFile::exists(folder.gameIndexPath()))) {
        m_unwrittenRowCount = 0;
        m_store.disk().write(folder.gameIndexPath(), encodeIndex(rows));
    }
    std::ranges::sort(games, std::greater(), [now](const auto& game) {
        return std::tuple<bool, qint64, const QString&>(game->played <= now, game->played, game->path);
    });
    return games;
}

IndexRow GameIndex::readGameIntoRow(const QString& name, IndexRow::TimeAndSize timeAndSize) {
    ListedGame game{m_store.folder().gamesPath() + '/' + name, 0, std::nullopt};
    QByteArray setup;
    try {
        GameFacts facts = GameFacts::of(readStoredGame(m_store, game.path).match);
        setup = encodeSetup(facts.setup);
        const auto shared = m_setupsByEncoding.insert(setup, m_setupsByEncoding.value(setup, facts.setup));
        setup = shared.key();
        facts.setup = *shared;
        game.played = facts.header.played.toMSecsSinceEpoch();
        game.facts = std::move(facts);
    } catch (const Problem&) {
        game.played = whenPlayed(game.path).toMSecsSinceEpoch();
    }
    return {timeAndSize, setup, std::make_shared<const ListedGame>(std::move(game))};
}

} // namespace puntigato
