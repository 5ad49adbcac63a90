#pragma once

#include <QFileDevice>

#include <atomic>
#include <optional>

/// File operations that Qt's classes lack. Each operating system has its own source file for them.
namespace puntigato {

/// Waits until the file's bytes are on the disk, and returns false if that fails. QSaveFile syncs too but
/// ignores a failure, and a failed sync is how a network drive reports a full quota.
bool syncFile(const QFileDevice& file);
/// Like `syncFile`, but for a folder's list of file names.
bool syncFolder(const QString& path);

/// Whether the system call that has just failed did so because the disk or the quota is full.
bool lastErrorIsDiskFull();

/// Reads up to `most` bytes from a pipe or a device. Gives up and returns nothing if, after one second, the
/// stream has not ended and has no data ready. If `interruption` is given, keeps waiting for as long as the
/// stream has a writer and that flag is not set.
std::optional<QByteArray> readStream(const QString& path, qint64 most, const std::atomic<bool>* interruption);

struct ListedFile {
    QString name;
    qint64 modified; ///< In nanoseconds since 1970.
    qint64 size;
};

/// The files of a folder that are not hidden, in no order. Use this instead of QDir, which on Linux skips
/// names that are not UTF-8 and is several times slower.
QList<ListedFile> listFiles(const QString& folder);

/// An exclusive lock on a lock file, released when this object is destroyed or the process ends. The lock
/// also keeps out a QLockFile on the same path. Unlike QLockFile, this class notices when its lock file has
/// been deleted, and never removes a lock file that now belongs to someone else.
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
    qintptr m_handle = -1;
};

} // namespace puntigato
