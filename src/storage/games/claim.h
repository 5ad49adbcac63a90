#pragma once

#include "play/referee/match.h"
#include "storage/disk/system_files.h"
#include "storage/store/store.h"

#include <QSet>

#include <mutex>

namespace puntigato {

/// The right to write one file of games/. It ends with this object, or with the process. Any thread may
/// use it.
class Claim {
public:
    Claim(Store& store, QString path);

    QString path() const;
    FileLock::Result take();
    /// The file may hold these bytes, since we read or wrote them.
    void expect(const QByteArray& bytes);
    /// Before each write. A lock can be deleted, so another program may have taken or changed the file
    /// after all; then that file is left to it, and the claim moves to a new one.
    void renew(Game game);
    /// Once the claim has moved there are two games, so this one is written with an id of its own.
    QByteArray encode(Match match) const;

private:
    bool isExpected(const QByteArray& bytes) const;
    bool holdsSomethingElse() const;

    Store& m_store;
    mutable std::mutex m_mutex;
    QString m_path;
    std::optional<QString> m_idSinceMoving;
    std::optional<FileLock> m_lock;
    QSet<std::size_t> m_expected;
};

} // namespace puntigato
