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

    /// Whether the room's class is here, and is the current one.
    bool hasClass() const;
    /// Whether that is the id of a pupil of the room's class.
    bool isPupil(const QString& id) const;
    /// Why the class could not be imported, or the results could not be handed in. Empty if all is well.
    QString errorMessage() const;
    /// Whether the host has all the results of this computer.
    bool hasHandedIn() const { return m_sender && m_sender->isUpToDate(); }
    /// The position that is being voted on. Null while no vote is open.
    const Match* poll() const { return m_poll ? &*m_poll : nullptr; }
    std::optional<Move> vote() const { return m_vote; }
    /// Whether the host says that all the pupils who sit here have finished the task.
    bool isDone(const QString& task) const {
        return m_seated == m_done.pupils && m_done.tasks.contains(task);
    }

    /// A sentence for each pupil here who has a table or rests in the tournament, such as "Sofía: mesa 3,
    /// contra Beto."
    QStringList describeTables() const;

    /// Tells the host that these pupils have just picked their names here.
    void sit(const QStringList& pupils);
    /// Sends the board on show to the teacher's wall of boards, if it has changed.
    void show(const BoardOnShow& shown);
    void vote(Move move);

signals:
    /// The class has arrived for the first time, or the host has changed which pupils sit here.
    void seatingChanged(const QStringList& pupils);
    /// The host did not seat these pupils here, because they are at other computers.
    void namesRefused(const QStringList& pupils);
    void pollChanged();
    /// A pupil who now sits here left this game unfinished at another computer.
    void unfinishedGameReceived(const puntigato::Match& match);
    /// The host has all the results of this computer.
    void handedIn();
    /// The result of `errorMessage`, `isDone` or `describeTables` may have changed.
    void changed();

private:
    void handleNotice(const Notice& notice);
    void importClass(const ClassCopy& copy);
    void noteArrival();
    /// Sends this computer's copy of the class to a host whose copy lacks some pupils or tasks.
    void sendClassToHost();
    void setPoll(const std::optional<Match>& match);
    void handleUnfinishedGame(const Match& match);
    void handleStatusChanged();
    /// Repeats, after a reconnection, the requests that may have been lost.
    void resendRequests();

    Guest& m_guest;
    Classes& m_classes;
    const PupilResultsRecorder& m_recorder;
    QString m_classId;
    QString m_error;
    std::optional<SeatPupils>
        m_pendingSeating;                  ///< The last request to seat pupils, until the host answers it.
    QSet<QString> m_seatedByHost;          ///< The pupils whom the host has seated here unasked.
    std::optional<QStringList> m_seated;   ///< The pupils who sit here. Empty until that is first known.
    std::optional<ResultsSender> m_sender; ///< Set once the class has arrived.
    TasksDone m_done;
    PendingTables m_tables;
    int m_unfinishedGamesReceived = 0;
    QByteArray m_screen; ///< The last `BoardOnShow` that was sent, encoded.
    std::optional<Match> m_poll;
    std::optional<Move> m_vote;
};

} // namespace puntigato::net
