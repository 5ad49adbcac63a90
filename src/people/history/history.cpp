#include "people/history/history.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "storage/formats/match_file.h"
#include "text/dates.h"
#include "text/problem.h"
#include "text/typed_text.h"

#include <QFile>

#include <algorithm>

namespace puntigato {
namespace {

QString describeEntryState(const GameEntry& entry) {
    const auto* game = entry.summary();
    if (!game)
        return History::tr("No se puede abrir: %1").arg(std::get<GameEntry::Broken>(entry.content).cause);
    if (game->purpose == MatchPurpose::Exercise)
        return History::tr("Ejercicio · %1").arg(game->topic.question);
    if (game->purpose == MatchPurpose::Analysis)
        return History::tr("Análisis · %n jugada(s)", nullptr, game->moves);
    const auto outcome = game->position->outcome();
    if (!outcome)
        return History::tr("Sin terminar · %n jugada(s)", nullptr, game->moves);
    if (!familyOf(game->setup.game).describePoints || game->position->forfeiter())
        return describeState(game->setup, *game->position);
    QList<int> scores;
    for (Seat seat = 0; seat < game->setup.seats(); ++seat)
        scores << game->position->score(seat);
    std::ranges::sort(scores, std::greater());
    QStringList shown;
    for (const int score : scores)
        shown << QString::number(score);
    return describeOutcome(game->setup, *outcome) + ' ' + shown.join(u'–');
}

} // namespace

History::History(SavedGames& saved, const GameFilter& filter) : m_saved(saved) {
    setFilter(filter);
}

void History::setFilter(const GameFilter& filter) {
    beginResetModel();
    m_entries.clear();
    m_isLoading = true;
    endResetModel();
    m_worker.start([this, filter](const Worker::JobContext& context) { load(context, filter); });
}

void History::remove(int row) {
    GameEntry entry = m_entries[row];
    if (entry.unsaved)
        throw Problem(tr("Esa partida todavía no está guardada: se pierde si sales sin guardarla."));
    entry.path = m_saved.remove(entry.path);

    beginRemoveRows({}, row, row);
    m_entries.removeAt(row);
    m_removed << Removed{entry, row};
    endRemoveRows();
}

int History::restore() {
    Removed removed = m_removed.last();
    removed.entry.path = Bin::restoreTo(removed.entry.path, m_saved.folder().gamesPath());
    m_removed.removeLast();
    const int row = std::min(removed.row, rowCount());
    insert(row, {removed.entry});
    return row;
}

int History::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant History::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const GameEntry& entry = m_entries[index.row()];
    return QString(headingOf(entry) + ", " + resultOf(entry) + ", " +
                   (entry.unsaved ? tr("Sin guardar") : describeDateAndTime(entry.played)));
}

/// Reads the saved games that `filter` accepts into the list. It runs on the worker thread.
void History::load(const Worker::JobContext& context, const GameFilter& filter) {
    constexpr qsizetype firstBatchSize = 12;
    constexpr qsizetype laterBatchSize = 500;
    QList<GameEntry> batch;
    const auto deliver = [&] {
        if (!batch.isEmpty())
            context.deliver([this, rows = std::exchange(batch, {})] { insert(rowCount(), rows); });
    };
    qsizetype done = 0;
    for (const auto& game : m_saved.list(context.stop.get())) {
        if (*context.stop)
            return;
        if (!filter(game->facts))
            continue;
        batch << entryOf(m_saved.store(), *game);
        if (++done == firstBatchSize || batch.size() == laterBatchSize)
            deliver();
    }
    deliver();
    context.deliver([this] {
        m_isLoading = false;
        emit loaded();
    });
}

void History::insert(int row, const QList<GameEntry>& entries) {
    beginInsertRows({}, row, row + static_cast<int>(entries.size()) - 1);
    for (const GameEntry& entry : entries)
        m_entries.insert(row++, entry);
    endInsertRows();
}

QList<RestorableItem> deletedGames(const DataFolder& folder, const GameFilter& filter) {
    QList<RestorableItem> items;
    for (const Bin::Item& item : folder.bin().items()) {
        if (!item.path.endsWith(gameSuffix, Qt::CaseInsensitive))
            continue; // The bin also holds progress files.
        GameEntry entry{item.path, {}, GameEntry::Broken()};
        try {
            const Match match = readMatch(item.path);
            if (!filter(GameFacts::of(match)))
                continue;
            entry.content = summarise(match);
        } catch (const Problem& problem) {
            entry.content = GameEntry::Broken{problem.message()};
        }
        items << RestorableItem{headingOf(entry) + " · " + resultOf(entry), item.deleted,
                                [=] { Bin::restoreTo(item.path, folder.gamesPath()); }};
    }
    return items;
}

QString headingOf(const GameEntry& entry) {
    const auto* game = entry.summary();
    if (!game)
        return printable(QFileInfo(entry.path).fileName());
    return titleOf(game->setup.game) + " · " +
           (game->topic.title.isEmpty() ? describePlayers(game->setup) : game->topic.title);
}

QString resultOf(const GameEntry& entry) {
    const int extras = entry.summary() ? entry.summary()->extraPositions : 0;
    return extras == 0 ? describeEntryState(entry)
                       : describeEntryState(entry) + " · " +
                             History::tr("%n posición/posiciones más", nullptr, extras);
}

} // namespace puntigato
