#pragma once

#include "storage/games/index_format.h"
#include "storage/store/store.h"

namespace puntigato {

/// Lists the saved games without reading every game's file each time. It caches the `GameFacts` of each file,
/// and reads a file again only if the file has changed. Between runs the cache is kept in the index file,
/// which is rebuilt if it is missing or damaged.
class GameIndex {
public:
    explicit GameIndex(Store& store) : m_store(store) {}

    /// Returns the games, with the most recently played first. Games dated in the future come last, since
    /// their dates cannot be trusted. If `*stop` becomes true during the call, the result is empty. Any
    /// thread may call it.
    GameList list(const std::atomic<bool>* stop);

private:
    IndexRow readGameIntoRow(const QString& name, IndexRow::TimeAndSize timeAndSize);

    Store& m_store;
    std::mutex m_mutex;
    std::optional<IndexRows> m_rows;
    /// The set-ups of the games that were read, keyed by their encoding, so that equal set-ups share memory.
    QHash<QByteArray, Setup> m_setupsByEncoding;
    int m_unwrittenRowCount = 0; ///< How many rows have changed since the index file was written.
};

} // namespace puntigato
