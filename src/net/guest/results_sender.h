#pragma once

#include "net/guest/guest.h"
#include "school/classroom/recorder.h"

namespace puntigato::net {

/// Hands a computer's results to the host of its class's room, one part at a time. It first offers the keys
/// of the games that it had on joining, and sends only those that the host lacks.
class ResultsSender : public QObject {
    Q_OBJECT

public:
    /// For the room's class. The first two must outlive it.
    ResultsSender(Guest& guest, const Recorder& recorder, const SchoolClass& group);

    /// Whether the host has all that this computer does.
    bool isUpToDate() const { return m_unread.isEmpty() && m_backlogs.isEmpty(); }
    /// Whether the host takes no more from this computer. The rest stays here for the next room.
    bool isOverLimit() const { return m_isOverLimit; }

signals:
    void limitReached();
    /// The host has stored the last part.
    void caughtUp();

private:
    struct Part {
        int serial;
        PupilRecord record{};
        QStringList offered{};
    };
    /// What the host may lack of one pupil.
    struct Backlog {
        PupilRecord unsent{};
        QStringList unoffered{}; ///< Keys of unsent games.
        std::optional<Part> unanswered{};
        bool awaitsSeat = false; ///< The host takes it only while the pupil sits here.
    };

    void readRecords();
    Part nextPartOf(const Backlog& backlog);
    void sendNext();
    void noteStored(const Stored& stored);

    Guest& m_guest;
    const Recorder& m_recorder;
    Results m_heading;                 ///< With no records.
    QStringList m_unread;              ///< The pupils whose records could not be read yet.
    QMap<QString, Backlog> m_backlogs; ///< By pupils.
    int m_parts = 0;
    bool m_isOverLimit = false;
    QTimer m_pause;
};

} // namespace puntigato::net
