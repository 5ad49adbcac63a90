#include "storage/disk/system_files.h"

#include <QDir>
#include <QTemporaryFile>

#include <qt_windows.h>

#include <io.h>

namespace puntigato {

bool syncFile(const QFileDevice& file) {
    return FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))) ||
           GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED;
}

// There is nothing to do here. Windows has no call to sync a folder, and its file system, NTFS, protects
// changes to file names with a journal.
bool syncFolder(const QString& /*path*/) {
    return true;
}

bool lastErrorIsDiskFull() {
    constexpr DWORD diskQuotaExceeded = 1295; // ERROR_DISK_QUOTA_EXCEEDED, which MinGW lacks.
    const DWORD error = GetLastError();
    return error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL || error == diskQuotaExceeded;
}

std::optional<QByteArray> readPipeOrDevice(const QString& path, qint64 maxBytes,
                                           const std::atomic<bool>* /*cancelFlag*/) {
    QFile stream(path);
    return stream.open(QIODevice::ReadOnly) ? std::optional(stream.read(maxBytes)) : std::nullopt;
}

// QDir is fast enough on Windows, where listing a folder gives each file's time and size along with its name.
QList<ListedFile> listFiles(const QString& folder) {
    QList<ListedFile> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden, QDir::Unsorted))
        if (!file.fileName().startsWith('.'))
            files << ListedFile{file.fileName(), file.lastModified().toMSecsSinceEpoch() * 1'000'000,
                                file.size()};
    return files;
}

FileLock::~FileLock() {
    if (m_nativeHandle != -1)
        CloseHandle(reinterpret_cast<HANDLE>(m_nativeHandle));
}

// On Windows, keeping the file open is the lock. Other processes are allowed only to read the file, so they
// can neither lock nor delete it.
FileLock::Result FileLock::tryLock() {
    if (m_nativeHandle != -1)
        return Result::Held;
    const std::wstring path = QDir::toNativeSeparators(m_path).toStdWString();
    m_nativeHandle =
        reinterpret_cast<qintptr>(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ,
                                              nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (m_nativeHandle != -1)
        return Result::Held;
    if (GetLastError() == ERROR_SHARING_VIOLATION)
        return Result::HeldByAnother;
    // Access is denied both while the lock's last holder is deleting it, and when the folder cannot be
    // written. Creating another file in the folder tells the two cases apart.
    if (GetLastError() != ERROR_ACCESS_DENIED)
        return Result::CannotLock;
    return QTemporaryFile(m_path).open() ? Result::HeldByAnother : Result::CannotLock;
}

} // namespace puntigato
