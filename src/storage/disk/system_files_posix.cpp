#include "storage/disk/system_files.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>

#include <array>
#include <cerrno>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace puntigato {
namespace {

/// Opens with O_NONBLOCK, because opening a FIFO would otherwise block until its other end is opened.
int openFile(const QString& path, int flags) {
    return ::open(QFile::encodeName(path).constData(), flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0666);
}

bool syncDescriptor(int descriptor) {
    while (::fsync(descriptor) != 0)
        if (errno != EINTR)
            // Count it as success if the file system does not support syncing.
            return errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
    return true;
}

/// Whether the open descriptor refers to the file that is now at `path`.
bool isFileAt(int descriptor, const QString& path) {
    struct stat held{};
    struct stat named{};
    return ::fstat(descriptor, &held) == 0 && ::stat(QFile::encodeName(path).constData(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

} // namespace

bool syncFile(const QFileDevice& file) {
    return syncDescriptor(file.handle());
}

bool syncFolder(const QString& path) {
    const int folder = openFile(path, O_RDONLY | O_DIRECTORY);
    if (folder < 0) // A folder may be writable but not readable, and then cannot be synced.
        return true;
    const bool synced = syncDescriptor(folder);
    ::close(folder);
    return synced;
}

bool lastErrorIsDiskFull() {
    return errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
}

std::optional<QByteArray> readPipeOrDevice(const QString& path, qint64 maxBytes,
                                           const std::atomic<bool>* cancelFlag) {
    constexpr int pollTimeoutMs = 50;
    const int stream = openFile(path, O_RDONLY);
    if (stream < 0)
        return std::nullopt;
    const auto closer = qScopeGuard([&] { ::close(stream); });
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    QByteArray bytes;
    while (bytes.size() < maxBytes && !(cancelFlag && *cancelFlag)) {
        pollfd watched{stream, POLLIN, 0};
        const bool ready = ::poll(&watched, 1, pollTimeoutMs) > 0;
        std::array<char, 16384> buffer{};
        const auto count = ::read(stream, buffer.data(), buffer.size());
        const bool awaitsWriter = count < 0 && (errno == EAGAIN || errno == EINTR);
        if (count > 0)
            bytes.append(buffer.data(), count);
        // Reading 0 bytes means the end of the data, except from a named pipe that no writer has opened yet.
        else if (count == 0 && (ready || !bytes.isEmpty()))
            return bytes;
        else if (deadline.hasExpired() && !(cancelFlag && awaitsWriter))
            break;
    }
    return bytes.size() < maxBytes ? std::nullopt : std::optional(bytes);
}

QList<ListedFile> listFiles(const QString& folder) {
    DIR* const listing = ::opendir(QFile::encodeName(folder).constData());
    if (!listing)
        return {};
    const auto closer = qScopeGuard([&] { ::closedir(listing); });
    QList<ListedFile> files;
    while (const dirent* entry = ::readdir(listing)) {
        struct stat file{};
        if (entry->d_name[0] != '.' && ::fstatat(::dirfd(listing), entry->d_name, &file, 0) == 0 &&
            S_ISREG(file.st_mode))
            files << ListedFile{QFile::decodeName(entry->d_name),
                                file.st_mtim.tv_sec * qint64{1'000'000'000} + file.st_mtim.tv_nsec,
                                file.st_size};
    }
    return files;
}

FileLock::~FileLock() {
    if (m_nativeHandle < 0)
        return;
    if (isFileAt(static_cast<int>(m_nativeHandle), m_path))
        QFile::remove(m_path);
    ::close(static_cast<int>(m_nativeHandle));
}

// The previous holder may remove the lock file after we open it and before we lock it. The loop therefore
// repeats until the file that we locked is the file at the path.
FileLock::Result FileLock::tryLock() {
    constexpr int maxTries = 100; // On some file systems `isFileAt` is never true.
    for (int tries = 0; !isFileAt(static_cast<int>(m_nativeHandle), m_path); ++tries) {
        if (m_nativeHandle >= 0)
            ::close(static_cast<int>(m_nativeHandle));
        m_nativeHandle = tries < maxTries ? openFile(m_path, O_RDWR | O_CREAT) : -1;
        if (m_nativeHandle < 0)
            return Result::CannotLock;
        if (::flock(static_cast<int>(m_nativeHandle), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            ::close(static_cast<int>(std::exchange(m_nativeHandle, -1)));
            return Result::HeldByAnother;
        }
    }
    return Result::Held;
}

} // namespace puntigato
