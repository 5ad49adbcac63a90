#include "storage/games/game_index.h"

#include "storage/formats/match_file.h"
#include "storage/games/stored_game.h"
#include "text/problem.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace puntigato {
namespace {

/// Writing the whole index costs about as much as reading so many games again at each start.
constexpr int rowsWorthWriting = 20;
constexpr int mostIndexMebibytes = 256;
/// The stamp of a file that must be read again.
constexpr IndexRow::Stamp unsettled{0, -1};

// A file that was written just now could change again and keep its stamp, since FAT counts in steps of two
// seconds.
IndexRow::Stamp stampOf(const std::filesystem::directory_entry& file) {
    using namespace std::chrono;
    std::error_code error;
    const auto time = file.last_write_time(error);
    if (error || abs(std::filesystem::file_time_type::clock::now() - time) < seconds(2))
        return unsettled;
    return {time.time_since_epoch().count(), static_cast<qint64>(file.file_size(error))};
}

IndexRows rowsOnDisk(const DataFolder& folder) {
    try {
        return decodeIndex(readUpTo(folder.gameIndexPath(), mostIndexMebibytes), folder.gamesPath());
    } catch (const Problem&) {
        return {};
    }
}

} // namespace

GameList GameIndex::list(const std::atomic<bool>* stop) {
    const std::scoped_lock lock(m_mutex);
    const DataFolder& folder = m_store.folder();
    IndexRows& rows = m_rows ? *m_rows : m_rows.emplace(rowsOnDisk(folder));
    GameList games;
    QSet<QString> names;
    std::error_code error;
    for (std::filesystem::directory_iterator file(QDir(folder.gamesPath()).filesystemPath(), error), end;
         !error && file != end; file.increment(error)) {
        if (stop && *stop)
            return {};
        const QString name = visibleFileName(*file);
        if (!name.endsWith(gameSuffix, Qt::CaseInsensitive))
            continue;
        const IndexRow::Stamp stamp = stampOf(*file);
        IndexRow& row = rows[name];
        if (!row.game || row.stamp != stamp || stamp == unsettled) {
            row = read(name, stamp);
            m_rowsNotWritten += row.game->facts && stamp != unsettled ? 1 : 0;
        }
        games << row.game;
        if (row.game->facts)
            names << name;
        else
            rows.remove(name); // It may be readable next time.
    }
    // The index must not go on naming the players of a game that was erased.
    const bool hasLostRows = rows.removeIf([&](const auto& row) { return !names.contains(row.key()); }) > 0;
    if (m_rowsNotWritten >= rowsWorthWriting || (hasLostRows && QFile::exists(folder.gameIndexPath()))) {
        m_rowsNotWritten = 0;
        m_store.disk().write(folder.gameIndexPath(), encodeIndex(rows));
    }
    std::ranges::sort(games, std::greater(), [now = QDateTime::currentMSecsSinceEpoch()](const auto& game) {
        return std::tuple<bool, qint64, const QString&>(game->played <= now, game->played, game->path);
    });
    return games;
}

IndexRow GameIndex::read(const QString& name, IndexRow::Stamp stamp) {
    ListedGame game{m_store.folder().gamesPath() + '/' + name, 0, std::nullopt};
    QByteArray setup;
    try {
        GameFacts facts = GameFacts::of(readStoredGame(m_store, game.path).match);
        setup = encodeSetup(facts.setup);
        const auto shared = m_setups.insert(setup, m_setups.value(setup, facts.setup));
        setup = shared.key();
        facts.setup = *shared;
        game.played = facts.header.played.toMSecsSinceEpoch();
        game.facts = std::move(facts);
    } catch (const Problem&) {
        game.played = whenPlayed(game.path).toMSecsSinceEpoch();
    }
    return {stamp, setup, std::make_shared<const ListedGame>(std::move(game))};
}

} // namespace puntigato
