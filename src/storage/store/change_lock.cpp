#include "storage/store/change_lock.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace puntigato {
namespace {

FileLock::Result waitForLock(FileLock& lock) {
    using namespace std::chrono_literals;
    for (const QDeadlineTimer deadline(2s);; std::this_thread::sleep_for(2ms))
        if (const auto result = lock.tryLock();
            result != FileLock::Result::HeldByAnother || deadline.hasExpired())
            return result;
}

// Waits for `lock` in such a way that running instances of the program take turns. Each instance first takes
// a second lock, on a ".queue" file, and holds that second lock while it waits for `lock`. So an instance
// that has just released `lock` cannot take it again ahead of an instance that was already waiting.
FileLock::Result waitInQueue(FileLock& lock, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    FileLock nextInQueue(path + ".queue");
    waitForLock(nextInQueue);
    return waitForLock(lock);
}

} // namespace

ChangeLock::ChangeLock(const QString& file)
    : m_lock(pathFor(file)),
      m_isHeldByAnother(waitInQueue(m_lock, file) == FileLock::Result::HeldByAnother) {}

} // namespace puntigato
