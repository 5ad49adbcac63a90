#pragma once

#include <QFileDevice>

#include <atomic>
#include <optional>

/// What Qt's file classes leave out. Each system has its own source file.
namespace puntigato {

/// Returns once the bytes are on the disk, or false if they cannot be. QSaveFile syncs too, but ignores a
/// failure, which is how a network drive tells of a full quota.
bool syncFile(const QFileDevice& file);
/// The same for the names in a folder.
bool syncFolder(const QString& path);

/// Whether the call that has just failed did so for lack of room or of quota.
bool failedForLackOfRoom();

/// Up to `most` bytes of a pipe or a device, or nothing if it keeps silent for a second. Given
/// `interruption`, it waits instead for as long as there is a writer and that is not set.
std::optional<QByteArray> readStream(const QString& path, qint64 most, const std::atomic<bool>* interruption);

struct ListedFile {
    QString name;
    qint64 modified; ///< In nanoseconds since 1970.
    qint64 size;
};

/// The files of a folder that are not hidden, in no order. On Linux, QDir would pass over a name that is not
/// UTF-8, and would take several times as long.
QList<ListedFile> listFiles(const QString& folder);

/// A lock that ends with this object, or with the process. Unlike QLockFile, which it also excludes, it
/// notices that its file was deleted, and never removes one that is another's by now.
class FileLock {
public:
    enum class Result { Held, HeldByAnother, CannotLock };

    explicit FileLock(QString path) : m_path(std::move(path)) {}
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Never waits. Its folder must exist.
    Result take();

private:
    QString m_path;
    qintptr m_handle = -1;
};

} // namespace puntigato
