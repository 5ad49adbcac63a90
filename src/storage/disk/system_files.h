#pragma once

#include <QFileDevice>

#include <atomic>
#include <optional>

/// File operations that Qt's classes lack. Each operating system has its own source file for them.
namespace puntigato {

/// Waits until the file's bytes are on the disk, and returns false if that fails. QSaveFile also syncs its
/// file, but ignores a failure. The failure matters, because it is how a network drive reports that the
/// user's quota is full.
bool syncFile(const QFileDevice& file);
/// Like `syncFile`, but for a folder's list of file names.
bool syncFolder(const QString& path);

/// Whether the system call that has just failed did so because the disk or the quota is full.
bool lastErrorIsDiskFull();

/// Reads up to `maxBytes` from a pipe or a device. Gives up and returns nothing if, after one second, the
/// input has not ended and has no data ready. If `cancelFlag` is given, it waits longer: until that flag
/// becomes true, or no program has the pipe open for writing.
std::optional<QByteArray> readPipeOrDevice(const QString& path, qint64 maxBytes,
                                           const std::atomic<bool>* cancelFlag);

struct ListedFile {
    QString name;
    qint64 modifiedNsSinceEpoch; ///< When the file was last changed, in nanoseconds since 1970.
    qint64 size;
};

/// The files of a folder that are not hidden, in no order. Use this instead of QDir, which on Linux skips
/// names that are not UTF-8 and is several times slower.
QList<ListedFile> listFiles(const QString& folder);

/// An exclusive lock on a lock file, released when this object is destroyed or the process ends. While the
/// lock is held, a QLockFile with the same path cannot be locked either. Unlike QLockFile, this class notices
/// when its lock file has been deleted. It also never removes a lock file that another process has created
/// since.
class FileLock {
public:
    enum class Result { Held, HeldByAnother, CannotLock };

    explicit FileLock(QString path) : m_path(std::move(path)) {}
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Tries to take the lock, without waiting. The lock file's folder must exist.
    Result tryLock();

private:
    QString m_path;
    qintptr m_nativeHandle = -1;
};

} // namespace puntigato
