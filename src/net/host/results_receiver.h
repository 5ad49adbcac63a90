#pragma once

#include "net/host/host.h"
#include "school/classroom/class_folder.h"

namespace puntigato::net {

/// Stores, in the background, the results that the guests of a class's room hand in. Results count at once
/// for pupils who have sat at the sending computer, and otherwise wait for the teacher.
class ResultsReceiver : public QObject {
    Q_OBJECT
public:
    /// How a pupil came to a computer.
    enum class SeatedBy { Themselves, Teacher };

    /// `host`, `group` and `writes` must outlive the receiver. The caller keeps `group` up to date.
    ResultsReceiver(Host& host, const SchoolClass& group, WriteQueueClient& writes, ClassFolder folder);

    void handleHandIn(int member, const HandIn& message);
    /// Notes that the pupil sits at that computer, so that the pupil's results from it count without the
    /// teacher's approval. Results that were waiting count too. Pupils who pick their own names get this only
    /// up to `maxSelfSeatedPupilsPerGuest` at one computer.
    void noteSeat(int member, const QString& pupil, SeatedBy who);

signals:
    /// Emitted when results from that member have been written to disk.
    void stored(int member);
    /// Emitted when a guest sends its own copy of the class, which may have pupils or tasks that the host's
    /// copy lacks.
    void classCopyReceived(const puntigato::ClassCopy& copy);

private:
    /// A count of the bytes of results that the host has stored for one sender, shared with the background
    /// jobs.
    using ByteCounter = std::shared_ptr<std::atomic<qsizetype>>;

    ByteCounter byteCounterOf(const QString& sender);

    Host& m_host;
    const SchoolClass& m_group;
    WriteQueueClient& m_writes;
    ClassFolder m_folder;
    // The pupils who have sat at each computer, by the member's key. This map and the next keep the entries
    // of a member who leaves, since it may come back.
    QHash<QString, QSet<QString>> m_seatedPupils;
    QHash<QString, ByteCounter>
        m_storedBytesBySender; ///< The bytes stored for each IP address and for each member's key.
};

} // namespace puntigato::net
