#pragma once

#include "storage/disk/files.h"
#include "storage/disk/system_files.h"

namespace puntigato {

/// A small file that every running copy may change. While this object lasts, no other copy is between
/// reading and writing it. If another keeps it for over two seconds, it can only be read: that copy may be
/// waiting for a slow disk, and would write over our change.
class SharedFile {
public:
    explicit SharedFile(QString path);

    const QString& path() const { return m_path; }
    bool isKeptByAnother() const { return m_isKeptByAnother; }

    std::optional<WriteFault> write(const QByteArray& bytes) const;
    void writeOrThrow(const QByteArray& bytes) const;
    /// To "NAME.N.bak", if it exists.
    std::optional<WriteFault> moveAside() const;

private:
    QString m_path;
    FileLock m_lock;
    bool m_isKeptByAnother;
};

} // namespace puntigato
