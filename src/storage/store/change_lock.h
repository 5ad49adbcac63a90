#pragma once

#include "storage/disk/system_files.h"

namespace puntigato {

/// Guards a file that every running copy may change. While this object lasts, no other copy is between
/// reading and writing that file. It waits up to two seconds for its turn.
class ChangeLock {
public:
    explicit ChangeLock(const QString& file);

    /// The lock's own file.
    static QString pathFor(const QString& file) { return file + ".lock"; }

    /// If so, the file must not be written: that copy may be waiting for a slow disk, and would write over
    /// our change.
    bool isKeptByAnother() const { return m_isKeptByAnother; }

private:
    FileLock m_lock;
    bool m_isKeptByAnother;
};

} // namespace puntigato
