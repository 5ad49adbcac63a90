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

// Waits for `lock` while holding a second lock, on a ".queue" file. An instance that has just released `lock`
// must get the second lock before it can retake `lock`, so it cannot starve an instance that is waiting.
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
