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
    ResultsReceiver(Host& host, const SchoolClass& group, Writer& writes, ClassFolder folder);

    void take(int member, const HandIn& report);
    /// Notes that the pupil sits at that computer. What the computer sends for the pupil counts from now on,
    /// and so does what it sent before. Pupils who seat themselves are limited by `mostPupilsOfGuest`.
    void noteSeat(int member, const QString& pupil, SeatedBy who);

signals:
    /// Results from that member have been written.
    void stored(int member);
    /// A guest has sent its own copy of the class, which may have pupils or tasks that the host's lacks.
    void classCopyReceived(const puntigato::ClassCopy& copy);

private:
    /// Bytes of results that a sender has made the host keep.
    using Usage = std::shared_ptr<std::atomic<qsizetype>>;

    Usage usageOf(const QString& sender);

    Host& m_host;
    const SchoolClass& m_group;
    Writer& m_writes;
    ClassFolder m_folder;
    // These two outlast a member who leaves, since it may come back.
    /// The pupils who have sat at each computer, by the member's key.
    QHash<QString, QSet<QString>> m_seated;
    QHash<QString, Usage> m_usages; ///< By addresses and by members' keys.
};

} // namespace puntigato::net
