#include "storage/store/change_lock.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace puntigato {
namespace {

FileLock::Result waitFor(FileLock& lock) {
    using namespace std::chrono_literals;
    for (const QDeadlineTimer deadline(2s);; std::this_thread::sleep_for(2ms))
        if (const auto result = lock.tryLock();
            result != FileLock::Result::HeldByAnother || deadline.hasExpired())
            return result;
}

// Waits for `lock` fairly. Every instance must first take a second lock, on a ".queue" file, and holds it
// while waiting. An instance that has just released `lock` therefore cannot take it again ahead of one that
// was already waiting.
FileLock::Result waitInQueue(FileLock& lock, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    FileLock nextInQueue(path + ".queue");
    waitFor(nextInQueue);
    return waitFor(lock);
}

} // namespace

ChangeLock::ChangeLock(const QString& file)
    : m_lock(pathFor(file)),
      m_isHeldByAnother(waitInQueue(m_lock, file) == FileLock::Result::HeldByAnother) {}

} // namespace puntigato
