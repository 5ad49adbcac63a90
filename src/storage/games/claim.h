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
    FileLock::Result tryLock();
    /// Records that this process has read or written these contents. Any other contents that are later found
    /// in the file count as a change by another program.
    void rememberContents(const QByteArray& bytes);
    /// Call this before each write. A lock file can be deleted, so another program may have locked or changed
    /// the game's file despite the claim. If so, this function leaves the file to that program, and claims a
    /// new path instead.
    void moveIfContested(Game game);
    /// Encodes the match. If the claim has moved to a new path, the match is written with a new id, since the
    /// file at the old path keeps the old id.
    QByteArray encode(Match match) const;

private:
    bool isKnownContents(const QByteArray& bytes) const;
    /// Whether the file has contents that were never passed to `rememberContents`.
    bool fileHasUnknownContents() const;

    Store& m_store;
    mutable std::mutex m_mutex;
    QString m_path;
    std::optional<QString> m_idSinceMoving;
    std::optional<FileLock> m_lock;
    QSet<std::size_t> m_knownContentHashes; ///< The hashes of the contents passed to `rememberContents`.
};

} // namespace puntigato
