#pragma once

#include "play/referee/match.h"
#include "storage/disk/system_files.h"
#include "storage/store/store.h"

#include <QSet>

#include <mutex>

namespace puntigato {

/// The exclusive right to write one file in games/. It ends when this object is destroyed or the process
/// ends. Any thread may use it.
class Claim {
public:
    Claim(Store& store, QString path);

    QString path() const;
    /// Tries to lock the file, without waiting.
    FileLock::Result take();
    /// Records that this process read or wrote these bytes, so that finding them in the file is not taken for
    /// another program's change.
    void expect(const QByteArray& bytes);
    /// Call this before each write. A lock file can be deleted, so another program may have locked or changed
    /// the game's file despite the claim. In that case the file is left to that program, and the claim moves
    /// to a new path.
    void renew(Game game);
    /// Encodes the match. If the claim has moved to a new path, there are now two games, so the match is
    /// written with a new id.
    QByteArray encode(Match match) const;

private:
    bool isExpected(const QByteArray& bytes) const;
    /// Whether the file has contents that were never passed to `expect`.
    bool holdsSomethingElse() const;

    Store& m_store;
    mutable std::mutex m_mutex;
    QString m_path;
    std::optional<QString> m_idSinceMoving;
    std::optional<FileLock> m_lock;
    QSet<std::size_t> m_expected; ///< The hashes of the contents passed to `expect`.
};

} // namespace puntigato
