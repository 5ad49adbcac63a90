#include "storage/store/shared_file.h"

#include "text/problem.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace puntigato {
namespace {

FileLock::Result waitFor(FileLock& lock) {
    using namespace std::chrono_literals;
    for (const QDeadlineTimer patience(2s);; std::this_thread::sleep_for(2ms))
        if (const auto result = lock.take();
            result != FileLock::Result::HeldByAnother || patience.hasExpired())
            return result;
}

// Without the queue, a copy that writes again and again would never let another in.
FileLock::Result waitInQueue(FileLock& lock, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    FileLock nextInQueue(path + ".queue");
    waitFor(nextInQueue);
    return waitFor(lock);
}

} // namespace

SharedFile::SharedFile(QString path)
    : m_path(std::move(path)),
      m_lock(m_path + ".lock"),
      m_isKeptByAnother(waitInQueue(m_lock, m_path) == FileLock::Result::HeldByAnother) {}

std::optional<WriteFault> SharedFile::write(const QByteArray& bytes) const {
    return m_isKeptByAnother ? WriteFault::InUse : writeAtomically(m_path, bytes);
}

void SharedFile::writeOrThrow(const QByteArray& bytes) const {
    if (const auto fault = write(bytes))
        throw Problem(explain(*fault, m_path));
}

std::optional<WriteFault> SharedFile::moveAside() const {
    if (m_isKeptByAnother)
        return WriteFault::InUse;
    if (!QFile::exists(m_path))
        return std::nullopt;
    QString copy;
    for (int number = 1; copy.isEmpty() || QFile::exists(copy); ++number)
        copy = QString("%1.%2.bak").arg(m_path, QString::number(number));
    return moveFile(m_path, copy);
}

} // namespace puntigato
