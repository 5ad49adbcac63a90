#pragma once

#include "model/storage/files.h"
#include "model/storage/system/system_files.h"

namespace puntigato {

/// A small file that every running copy may change. While this object lasts, no other copy is between
/// reading and writing it. One that keeps it for over two seconds is taken to be stuck, and is not waited
/// for.
class SharedFile {
public:
    explicit SharedFile(QString path);

    std::optional<WriteFault> write(const QByteArray& bytes) const { return writeAtomically(m_path, bytes); }
    /// To "NAME.N.bak", if it exists.
    std::optional<WriteFault> moveAside() const;

private:
    QString m_path;
    FileLock m_lock;
};

} // namespace puntigato
