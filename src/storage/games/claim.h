#pragma once

#include "play/referee/match.h"
#include "storage/disk/system_files.h"
#include "storage/store/store.h"

#include <QSet>

#include <mutex>

namespace puntigato {

/// The exclusive right to write one saved game's file. The right ends when this object is destroyed or the
/// process ends. Any thread may use a Claim.
class Claim {
public:
    Claim(Store& store, QString path);

    QString path() const;
    /// Tries to lock the file, without waiting.
    FileLock::Result tryLock();
    /// Records that this process has read or written these contents. Any other contents that are later found
    /// in the file count as a change by another program.
    void rememberContents(const QByteArray& bytes);
    /// Call this before each write. If the lock file has been deleted, another program may have locked or
    /// changed the game's file. In that case this claim switches to a new path, and leaves the old file to
    /// the other program.
    void switchPathIfContested(Game game);
    /// Encodes the match for writing. If `switchPathIfContested` has changed the path, the match gets a new
    /// id, since the file at the old path keeps the old id.
    QByteArray encode(Match match) const;

private:
    bool isKnownContents(const QByteArray& bytes) const;
    /// Whether the file has contents that were never passed to `rememberContents`.
    bool fileHasUnknownContents() const;

    Store& m_store;
    mutable std::mutex m_mutex;
    QString m_path;
    /// The match's new id, once the claim has switched to a new path.
    std::optional<QString> m_matchIdAtNewPath;
    std::optional<FileLock> m_lock;
    QSet<std::size_t> m_knownContentHashes; ///< The hashes of the contents passed to `rememberContents`.
};

} // namespace puntigato
