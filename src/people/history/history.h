#pragma once

#include "people/history/game_entry.h"
#include "play/worker.h"
#include "storage/games/saved_games.h"

#include <QAbstractListModel>

namespace puntigato {

/// The list of saved games, the most recently played first. The rows are read on a worker thread, which
/// delivers the first screenful early.
class History : public QAbstractListModel {
    Q_OBJECT

public:
    explicit History(SavedGames& saved, const GameFilter& filter = {});

    /// Empties the list, and reads it again with only the games that `filter` accepts.
    void setFilter(const GameFilter& filter);
    const QList<GameEntry>& entries() const { return m_entries; }
    bool isLoading() const { return m_isLoading; }

    /// Moves the game to the bin. Throws a Problem if the game is unsaved, or if its file cannot be moved or
    /// is held by another running copy of the program.
    void remove(int row);
    bool canRestore() const { return !m_removed.isEmpty() && QFile::exists(m_removed.last().entry.path); }
    /// Brings back the last game removed, and returns its row. Throws a Problem.
    int restore();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void loaded();

private:
    struct Removed {
        GameEntry entry; ///< The removed entry. Its `path` is where the file now is, in the bin.
        int row;
    };

    void load(const Worker::JobContext& context, const GameFilter& filter);
    void insert(int row, const QList<GameEntry>& entries);

    SavedGames& m_saved;
    QList<GameEntry> m_entries;
    QList<Removed> m_removed;
    bool m_isLoading = true;
    Worker m_worker;
};

/// The games in the bin that the filter accepts.
QList<RestorableItem> deletedGames(const DataFolder& folder, const GameFilter& filter);

/// The entry's title in a list, such as "Puntito · Ana contra Beto". For a file that cannot be read, it is
/// the file's name.
QString headingOf(const GameEntry& entry);

/// How the game stands, such as "¡Ganó Ana! 35–29" or "Sin terminar · 12 jugadas". For a file that cannot be
/// read, it is the reason.
QString resultOf(const GameEntry& entry);

} // namespace puntigato
