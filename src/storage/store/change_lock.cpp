#include "storage/store/change_lock.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace puntigato {
namespace {

FileLock::Result waitFor(FileLock& lock) {
    using namespace std::chrono_literals;
    for (const QDeadlineTimer deadline(2s);; std::this_thread::sleep_for(2ms))
        if (const auto result = lock.take();
            result != FileLock::Result::HeldByAnother || deadline.hasExpired())
            return result;
}

// Takes a second lock first, which acts as a queue. Without it, an instance that writes repeatedly would
// never let another instance get the main lock.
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
