#include "model/storage/shared_file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <thread>

namespace puntigato {

SharedFile::SharedFile(QString path) : m_path(std::move(path)), m_lock(m_path + ".lock") {
    using namespace std::chrono_literals;
    QDir().mkpath(QFileInfo(m_path).path());
    for (const QDeadlineTimer patience(2s);
         m_lock.take() == FileLock::Result::HeldByAnother && !patience.hasExpired();)
        std::this_thread::sleep_for(2ms);
}

std::optional<WriteFault> SharedFile::moveAside() const {
    if (!QFile::exists(m_path))
        return std::nullopt;
    QString copy;
    for (int number = 1; copy.isEmpty() || QFile::exists(copy); ++number)
        copy = QString("%1.%2.bak").arg(m_path, QString::number(number));
    return moveFile(m_path, copy);
}

} // namespace puntigato
