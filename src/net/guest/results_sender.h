#pragma once

#include "net/guest/guest.h"
#include "school/classroom/pupil_results_recorder.h"

namespace puntigato::net {

/// Sends a computer's results to the host of its class's room, one part at a time. For the games that were
/// recorded before joining, it first sends only their keys, and then the games that the host says it lacks.
class ResultsSender : public QObject {
    Q_OBJECT

public:
    /// `group` is the room's class. The guest and the recorder must outlive the sender.
    ResultsSender(Guest& guest, const PupilResultsRecorder& recorder, const SchoolClass& group);

    /// Whether the host has all the results that this computer has.
    bool isUpToDate() const { return m_pupilsWithUnreadRecords.isEmpty() && m_backlogs.isEmpty(); }
    /// Whether the host refuses further results from this computer, which has reached the size limit. The
    /// unsent results stay here until the room is next opened.
    bool isOverLimit() const { return m_isOverLimit; }

signals:
    void limitReached();
    /// Emitted when the host has stored all the results that this computer has.
    void caughtUp();

private:
    /// The contents of one `HandIn` message.
    struct Part {
        int serial;
        PupilRecord record{};
        QStringList offered{};
    };
    /// The results of one pupil that the host may lack.
    struct Backlog {
        PupilRecord unsent{};
        /// The keys of the unsent games that have not yet been listed in a `HandIn::offered`, which asks the
        /// host whether it has them.
        QStringList unoffered{};
        std::optional<Part> unanswered{}; ///< The part that was sent and awaits the host's answer.
        /// Whether the host refuses these results until the pupil sits at this computer.
        bool awaitsSeat = false;
    };

    void readRecords();
    Part nextPartOf(const Backlog& backlog);
    void sendNext();
    void handleReply(const HandInReply& reply);

    Guest& m_guest;
    const PupilResultsRecorder& m_recorder;
    /// A `Results` with only the ids of the class and of this computer. Each message starts as a copy of it.
    Results m_emptyResults;
    QStringList m_pupilsWithUnreadRecords; ///< The pupils whose records could not be read yet.
    QMap<QString, Backlog> m_backlogs;     ///< What is left to send for each pupil, by the pupil's id.
    int m_lastSerial = 0;
    bool m_isOverLimit = false;
    QTimer m_nextSendTimer;
};

} // namespace puntigato::net
