#pragma once

#include "storage/games/index_format.h"
#include "storage/store/store.h"

namespace puntigato {

/// Lists the saved games. The index caches facts about each file, also between runs, and reads only the files
/// that have changed. The index file only saves time, and is rebuilt if it is missing or damaged.
class GameIndex {
public:
    explicit GameIndex(Store& store) : m_store(store) {}

    /// Returns the games, most recently played first according to their files. Games dated in the future come
    /// last, since their dates cannot be trusted. If `stop` is set meanwhile, the result is empty. Any thread
    /// may call it.
    GameList list(const std::atomic<bool>* stop);

private:
    IndexRow rowFromGameFile(const QString& name, IndexRow::Stamp stamp);

    Store& m_store;
    std::mutex m_mutex;
    std::optional<IndexRows> m_rows;
    /// The set-ups of the games that were read, keyed by their encoding, so that equal set-ups share memory.
    QHash<QByteArray, Setup> m_setups;
    int m_rowsNotWritten = 0; ///< How many rows have changed since the index file was written.
};

} // namespace puntigato
