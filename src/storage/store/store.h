#pragma once

#include "storage/disk/files.h"
#include "storage/store/data_folder.h"
#include "storage/store/write_queue.h"

namespace puntigato {

/// The functions through which the store reads and writes files. Tests replace them to simulate a slow or
/// faulty disk.
struct DiskFunctions {
    /// Throws a Problem if the file cannot be read.
    std::function<QByteArray(const QString& path, int maxMebibytes)> read = readFileUpTo;
    std::function<std::optional<WriteFault>(const QString& path, const QByteArray& bytes)> write =
        writeAtomically;
    std::chrono::milliseconds retryAfter{3000}; ///< How long to wait before retrying a failed write.
};

/// The program's access to its stored data: the data folder, the queue that writes to it, and the notices for
/// the user about damaged or unreadable files. Each file is read and written through a `StoredFile`. Any
/// thread may use the store.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(DataFolder folder, DiskFunctions disk = {});
    /// Makes a last attempt at each failed write that `writeOrRetry` left in the queue.
    ~Store() override;

    const DataFolder& folder() const { return m_folder; }
    const DiskFunctions& disk() const { return m_disk; }
    WriteQueue& queue() { return m_queue; }

    /// Calls `write` now, and returns whether it succeeded. Use it for data that the program saves without
    /// being asked, such as a solved exercise. If `write` throws a Problem, `writeError` returns the message,
    /// and `write` is retried in the background. The retries end when one succeeds, or when `writeOrRetry` is
    /// called again with the same key.
    bool writeOrRetry(const QString& key, std::function<void()> write) {
        return m_queueClient.writeNow(key, {std::move(write)});
    }
    void stopRetrying(const QString& key) { m_queueClient.forget(key); }
    /// Runs `sweepDataFolder` on the data folder shortly afterwards, in the background.
    void scheduleSweep();

    /// A message that says why a write from `writeOrRetry` is still failing. Empty if none is.
    QString writeError() const;
    /// Messages, in the current language, about the files that cannot be read or have been repaired.
    QStringList notices() const;
    /// Hides one of the `notices`. A later repair of the same file, or a different kind of failure, gives a
    /// new notice.
    void dismiss(const QString& notice);

signals:
    /// Emitted when the result of `notices` or of `writeError` may have changed. It may be emitted from any
    /// thread, and in the middle of a read.
    void noticesChanged();

private:
    friend class StoredBytes;

    struct Notice {
        /// What happened to the file. `Newer` means that a later release wrote it. `Damaged` means that it
        /// could not be repaired.
        enum class Event { Unreadable, Newer, Damaged, Repaired };

        Event event;
        /// A function that builds the message for the user. Null if the notice was dismissed, or is not to be
        /// shown.
        std::function<QString()> buildMessage;
    };

    QMap<QString, Notice> allNotices() const;
    /// Records a notice about the file. Does nothing if the file already has a notice of the same kind of
    /// failure. A repair is always recorded, even if the file was repaired before.
    void recordNotice(const QString& path, const Notice& notice);
    /// Removes the file's notice, because the file was read successfully. A notice of a repair is kept.
    void clearFailureNotice(const QString& path);
    bool isKnownUnreadable(const QString& path) const;

    DataFolder m_folder;
    DiskFunctions m_disk;
    mutable std::mutex m_mutex;
    QMap<QString, Notice> m_notices; ///< Keyed by the file's path.
    WriteQueue m_queue;
    WriteQueueClient m_queueClient{m_queue, WriteQueue::Priority::Normal};
};

} // namespace puntigato
