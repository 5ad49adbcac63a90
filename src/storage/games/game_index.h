#pragma once

#include "storage/games/index_format.h"
#include "storage/store/store.h"

namespace puntigato {

/// Lists the games' folder, and reads only the files that have changed since it last did, in this run or an
/// earlier one. Its own file only saves time: if that is missing or damaged, it is made again.
class GameIndex {
public:
    explicit GameIndex(Store& store) : m_store(store) {}

    /// The last played first, by what each file says. Dates in the future come after the others, since the
    /// clock was wrong then or is now. Once `stop` is set, the list is cut short. Any thread may call it.
    GameList list(const std::atomic<bool>* stop);

private:
    IndexRow read(const QString& name, IndexRow::Stamp stamp);

    Store& m_store;
    std::mutex m_mutex;
    std::optional<IndexRows> m_rows;
    QHash<QByteArray, Setup>
        m_setups; ///< Of the games that were read, so that equal ones share their memory.
    int m_rowsNotWritten = 0;
};

} // namespace puntigato
