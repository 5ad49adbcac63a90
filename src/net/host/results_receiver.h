#pragma once

#include "net/host/host.h"
#include "school/classroom/class_folder.h"

namespace puntigato::net {

/// Takes the results that the guests of a class's room hand in, in the background. They count at once for the
/// pupils who have sat at that computer, and otherwise wait for the teacher.
class ResultsReceiver : public QObject {
    Q_OBJECT
public:
    /// How a pupil came to a computer.
    enum class SeatedBy { Themselves, Teacher };

    /// The first three must outlive it. `group` is the class as it stands at any time.
    ResultsReceiver(Host& host, const SchoolClass& group, Writer& writes, ClassFolder folder);

    void take(int member, const HandIn& report);
    /// Whatever that computer has sent for the pupil counts from now on, and so does what is waiting.
    void noteSeat(int member, const QString& pupil, SeatedBy who);

signals:
    /// Something from that member has been written.
    void stored(int member);
    /// A guest has sent its own copy of the class, which may have what the host's lacks.
    void reminded(const puntigato::ClassCopy& copy);

private:
    /// Bytes of results that a sender has made the host keep.
    using Usage = std::shared_ptr<std::atomic<qsizetype>>;

    Usage usageOf(const QString& sender);

    Host& m_host;
    const SchoolClass& m_group;
    Writer& m_writes;
    ClassFolder m_folder;
    // These outlast a member who leaves, since it may come back.
    QHash<QString, QSet<QString>> m_seated; ///< Pupils, by the members' keys.
    QHash<QString, Usage> m_usages;         ///< By addresses and by members' keys.
};

} // namespace puntigato::net
