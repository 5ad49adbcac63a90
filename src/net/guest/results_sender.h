#pragma once

#include "net/guest/guest.h"
#include "school/classroom/pupil_results_recorder.h"

namespace puntigato::net {

/// Hands a computer's results to the host of its class's room, one part at a time. It first offers the keys
/// of the games that it had on joining, and sends only those that the host lacks.
class ResultsSender : public QObject {
    Q_OBJECT

public:
    /// `group` is the room's class. The guest and the recorder must outlive the sender.
    ResultsSender(Guest& guest, const PupilResultsRecorder& recorder, const SchoolClass& group);

    /// Whether the host has all the results that this computer has.
    bool isUpToDate() const { return m_unread.isEmpty() && m_backlogs.isEmpty(); }
    /// Whether the host accepts no more from this computer. The rest stays here until the room is next
    /// opened.
    bool isOverLimit() const { return m_isOverLimit; }

signals:
    void limitReached();
    /// The host has stored the last part.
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
        QStringList unoffered{};          ///< The keys of the unsent games that have not been offered yet.
        std::optional<Part> unanswered{}; ///< The part that was sent and awaits the host's answer.
        bool awaitsSeat = false;          ///< The host accepts these results only while the pupil sits here.
    };

    void readRecords();
    Part nextPartOf(const Backlog& backlog);
    void sendNext();
    void handleReply(const HandInReply& stored);

    Guest& m_guest;
    const PupilResultsRecorder& m_recorder;
    /// Holds the ids of the class and this computer. Each message starts as a copy of it.
    Results m_emptyResults;
    QStringList m_unread;              ///< The pupils whose records could not be read yet.
    QMap<QString, Backlog> m_backlogs; ///< By the pupils' ids.
    int m_parts = 0;
    bool m_isOverLimit = false;
    QTimer m_pause;
};

} // namespace puntigato::net
