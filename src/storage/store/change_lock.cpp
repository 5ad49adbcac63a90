#include "storage/store/change_lock.h"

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

ChangeLock::ChangeLock(const QString& file)
    : m_lock(pathFor(file)),
      m_isKeptByAnother(waitInQueue(m_lock, file) == FileLock::Result::HeldByAnother) {}

} // namespace puntigato
