#pragma once

#include "storage/disk/files.h"
#include "storage/store/data_folder.h"
#include "storage/store/write_queue.h"

namespace puntigato {

/// The way to the disk, which tests make slow or faulty.
struct Disk {
    /// Throws a Problem.
    std::function<QByteArray(const QString& path, int mostMebibytes)> read = readUpTo;
    std::function<std::optional<WriteFault>(const QString& path, const QByteArray& bytes)> write =
        writeAtomically;
    std::chrono::milliseconds retryAfter{3000};
};

/// All that this running copy keeps: the folder, the queue that writes to it, and what the user must be told
/// about its files. Each file is read and written through a `StoredFile`. Any thread may use it.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(DataFolder folder, Disk disk = {});
    /// Tries once more to write what `writeOrRetry` has left.
    ~Store() override;

    const DataFolder& folder() const { return m_folder; }
    const Disk& disk() const { return m_disk; }
    WriteQueue& queue() { return m_queue; }

    /// For a change that nobody asked to save, such as a solved exercise. If it throws a Problem, there is a
    /// notice, and the queue tries it again until another with its key takes its place. Returns whether it
    /// was written.
    bool writeOrRetry(const QString& key, std::function<void()> write) {
        return m_writer.writeNow(key, {std::move(write)});
    }
    void stopRetrying(const QString& key) { m_writer.forget(key); }
    /// In the background, does all that `sweep` does.
    void tidy();

    /// Why a change of `writeOrRetry` is still waiting; empty if none is.
    QString trouble() const;
    /// Which files cannot be read or have been mended, in the current language.
    QStringList notices() const;
    /// It stays away until something else happens to its file.
    void dismiss(const QString& notice);

signals:
    /// Or `trouble`. It may come from any thread, and in the middle of a read.
    void noticesChanged();

private:
    friend class StoredBytes;

    struct Notice {
        enum class Event { Unreadable, Newer, Damaged, Mended };

        Event event;
        std::function<QString()> text; ///< Null if it is dismissed, or is not for the user.
    };

    QMap<QString, Notice> allNotices() const;
    /// Nothing changes if the same trouble is already known of that file.
    void note(const QString& path, const Notice& notice);
    /// The file can be read again. That it was mended is still news.
    void noteSound(const QString& path);
    bool isKnownUnreadable(const QString& path) const;

    DataFolder m_folder;
    Disk m_disk;
    mutable std::mutex m_mutex;
    QMap<QString, Notice> m_notices; ///< By the paths of their files.
    WriteQueue m_queue;
    Writer m_writer{m_queue, WriteQueue::Priority::Records};
};

} // namespace puntigato
