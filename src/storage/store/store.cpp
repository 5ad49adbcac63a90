#include "storage/store/store.h"

#include "storage/store/sweep.h"

namespace puntigato {

Store::Store(DataFolder folder, DiskFunctions disk)
    : m_folder(std::move(folder)), m_disk(std::move(disk)), m_queue(m_disk.retryAfter) {
    connect(&m_queueClient, &WriteQueueClient::writeErrorChanged, this, &Store::noticesChanged);
}

Store::~Store() {
    m_queueClient.flush();
}

void Store::scheduleSweep() {
    constexpr std::chrono::milliseconds delayBeforeSweep(300);
    m_queueClient.enqueue({}, {.write = [this] { sweepDataFolder(m_folder, QDate::currentDate()); },
                               .delay = delayBeforeSweep});
}

QString Store::writeError() const {
    const QString cause = m_queueClient.writeError();
    return cause.isEmpty() ? cause
                           : tr("Hay avances sin guardar. %1 Se guardarán en cuanto sea posible.").arg(cause);
}

// Build the messages from a copy of the notices, without holding the mutex, because building a message may
// read a file.
QStringList Store::notices() const {
    QStringList texts;
    for (const Notice& notice : allNotices())
        if (notice.buildMessage)
            texts << notice.buildMessage();
    texts.removeDuplicates();
    return texts;
}

void Store::dismiss(const QString& notice) {
    for (const auto known = allNotices(); const auto& [path, each] : known.asKeyValueRange()) {
        if (each.buildMessage && each.buildMessage() == notice) {
            const std::scoped_lock lock(m_mutex);
            m_notices.insert(path, {each.event, nullptr});
        }
    }
    emit noticesChanged();
}

QMap<QString, Store::Notice> Store::allNotices() const {
    const std::scoped_lock lock(m_mutex);
    return m_notices;
}

void Store::recordNotice(const QString& path, const Notice& notice) {
    std::unique_lock lock(m_mutex);
    const auto known = m_notices.constFind(path);
    if (known != m_notices.cend() && known->event == notice.event && notice.event != Notice::Event::Repaired)
        return;
    m_notices.insert(path, notice);
    lock.unlock();
    emit noticesChanged();
}

void Store::clearFailureNotice(const QString& path) {
    std::unique_lock lock(m_mutex);
    const auto known = m_notices.constFind(path);
    if (known == m_notices.cend() || known->event == Notice::Event::Repaired)
        return;
    m_notices.remove(path);
    lock.unlock();
    emit noticesChanged();
}

bool Store::isKnownUnreadable(const QString& path) const {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_notices.constFind(path);
    return known != m_notices.cend() && known->event == Notice::Event::Unreadable;
}

} // namespace puntigato
