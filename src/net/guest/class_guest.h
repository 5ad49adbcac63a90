#pragma once

#include "net/guest/results_sender.h"

namespace puntigato::net {

/// The pupils' side of a class's room, built on a `Guest`. It imports the class from the host, and reports
/// which pupils sit here and what they do. It sends nothing about any class until the host has proved to be
/// that class's teacher.
class ClassGuest : public QObject {
    Q_OBJECT

public:
    /// The guest, the classes and the recorder must outlive this object.
    ClassGuest(Guest& guest, Classes& classes, const PupilResultsRecorder& recorder);

    /// Whether this computer has the room's class, and that class is the current one.
    bool hasClass() const;
    /// Whether that is the id of a pupil of the room's class.
    bool isPupil(const QString& id) const;
    /// Why the class could not be imported, or the results could not be handed in. Empty if all is well.
    QString errorMessage() const;
    /// Whether the host has all the results of this computer.
    bool hasHandedIn() const { return m_sender && m_sender->isUpToDate(); }
    /// The position that is being voted on. Null while no vote is open.
    const Match* positionBeingVotedOn() const { return m_poll ? &*m_poll : nullptr; }
    std::optional<Move> vote() const { return m_vote; }
    /// Whether the host says that all the pupils who sit here have finished the task with this id.
    bool isDone(const QString& task) const {
        return m_seatedPupils == m_tasksDone.pupils && m_tasksDone.tasks.contains(task);
    }

    /// Tells the pupils here where they play in the tournament's round: a sentence such as "Sofía: mesa 3,
    /// contra Beto." for each pupil who has a table or sits the round out.
    QStringList describeTableAssignments() const;

    /// Tells the host that these pupils have just picked their names here.
    void sit(const QStringList& pupils);
    /// Tells the host which board this computer shows, for the teacher's wall of boards. Nothing is sent if
    /// the board has not changed.
    void show(const BoardOnShow& shown);
    void vote(Move move);

signals:
    /// Emitted when the class arrives for the first time, or the host changes which pupils sit here.
    void seatingChanged(const QStringList& pupils);
    /// Emitted when the host refuses to seat these pupils here, because they are at other computers.
    void namesRefused(const QStringList& pupils);
    void pollChanged();
    /// Emitted when the host sends a game that a pupil here left unfinished at another computer.
    void unfinishedGameReceived(const puntigato::Match& match);
    /// Emitted when the host has received all the results of this computer.
    void handedIn();
    /// Emitted when the result of `errorMessage`, `isDone` or `describeTableAssignments` may have changed.
    void changed();

private:
    void handleNotice(const Notice& notice);
    void importClass(const ClassCopy& copy);
    void announceArrival();
    /// Sends this computer's copy of the class to a host whose copy lacks some pupils or tasks.
    void sendClassToHost();
    void setPoll(const std::optional<Match>& match);
    void handleUnfinishedGame(const Match& match);
    void handleStatusChanged();
    /// After a reconnection, sends again the requests that may have been lost.
    void resendRequests();

    Guest& m_guest;
    Classes& m_classes;
    const PupilResultsRecorder& m_recorder;
    QString m_classId;
    QString m_error;
    /// The last request to seat pupils, until the host answers it.
    std::optional<SeatPupils> m_pendingSeating;
    int m_lastSeatingSerial = 0;  ///< The serial number of that request, which is kept after the answer.
    QSet<QString> m_seatedByHost; ///< The pupils whom the host seated here without a request from here.
    std::optional<QStringList> m_seatedPupils; ///< The pupils who sit here. Empty until that is first known.
    std::optional<ResultsSender> m_sender;     ///< Set once the class has arrived.
    TasksDone m_tasksDone;
    PendingTables m_pendingTables;
    int m_unfinishedGamesReceived = 0;
    QByteArray m_lastBoardSent; ///< The last `BoardOnShow` that was sent, encoded.
    std::optional<Match> m_poll;
    std::optional<Move> m_vote;
};

} // namespace puntigato::net
