#pragma once

#include "storage/disk/system_files.h"

namespace puntigato {

/// Locks a file that any running instance of the program may change. Hold the lock from reading the file
/// until writing it back, so that two instances cannot overwrite each other's changes. The constructor waits
/// up to two seconds for the lock.
class ChangeLock {
public:
    explicit ChangeLock(const QString& file);

    /// The path of the lock file that guards `file`.
    static QString pathFor(const QString& file) { return file + ".lock"; }

    /// True if the wait timed out because another instance still holds the lock. The caller must then not
    /// write the file. The other instance may only be waiting for a slow disk, and its write would overwrite
    /// ours.
    bool isHeldByAnother() const { return m_isHeldByAnother; }

private:
    FileLock m_lock;
    bool m_isHeldByAnother;
};

} // namespace puntigato
