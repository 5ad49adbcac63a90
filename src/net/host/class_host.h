#pragma once

#include "net/host/host.h"
#include "net/host/poll_host.h"
#include "net/host/results_receiver.h"
#include "net/host/tournament_host.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// The teacher's side of a class's room, built on a `Host`. It sends out the class and its tasks. It receives
/// who sits at each computer, and their results and boards. It owns the hosts of the room's tournaments and
/// votes. An `int member` is a computer's `Member::number`.
class ClassHost : public QObject {
    Q_OBJECT

public:
    /// One board on the teacher's wall of boards: a tournament's table, or else what one computer shows.
    struct WallBoard {
        std::optional<int> table;
        QList<int> members; ///< The computers that are at this board.
        /// Null if there is no board. It is valid until control returns to the event loop.
        const Match* match;
    };

    /// How far the pupils at one computer have got with today's tasks.
    struct Progress {
        QList<Task> tasks{};
        QStringList done{}; ///< The ids of the tasks that all the pupils have finished.
        /// Whether the pupils need help: one of them got their last three attempts at today's tasks wrong, or
        /// they keep losing a duel that is set for today.
        bool areStuck = false;
    };

    /// The host and the classes must outlive this object, and the host must not be listening yet. Throws a
    /// Problem if this is not the teacher's computer for the class, or if the class is too large to send.
    ClassHost(Host& host, Classes& classes);

    Host& host() const { return m_host; }
    /// Blocks until each result that is waiting to be saved has been written, or has failed one more attempt.
    void flush() { m_writes.flush(); }
    TournamentHost& tournaments() { return m_tournaments; }
    const TournamentHost& tournaments() const { return m_tournaments; }
    PollHost& poll() { return m_poll; }
    const PollHost& poll() const { return m_poll; }
    const SchoolClass& group() const { return m_group; }
    QList<WallBoard> wallBoards() const;
    Progress progressOf(int member) const { return m_progress.value(member); }
    /// The title of what that computer shows, such as "Líneas seguras" or "Ganar a Canela". Empty if it shows
    /// no board.
    QString activityOf(int member) const;
    /// The ids of the pupils who sit at a connected computer.
    QStringList pupilsPresent() const;
    /// The member numbers of the computers that the teacher expects: those that have joined the room this
    /// time or the previous time that it was open.
    QList<int> expectedComputers() const;
    /// Why something is not being saved or sent; empty if all is well.
    QString errorMessage() const;

    /// Seats the pupil at that computer, and removes them from any other. Throws a Problem if the computer is
    /// full.
    void movePupil(const QString& pupil, int member);

signals:
    /// Emitted when the result of `wallBoards`, or the votes, may have changed.
    void changed();
    /// Emitted when a pupil's results or a tournament has changed.
    void resultsChanged();

private:
    /// Sends the class to the guests after a change, and unseats the pupils who have left it.
    void handleClassChanged();
    void handleRequest(int member, const Request& request);
    void sit(int member, const SeatPupils& sit);
    /// Sends the computer a game that one of its pupils left unfinished at another computer.
    void sendUnfinishedGame(int member);
    void noteBoardOnShow(int member, const BoardOnShow& onShow);
    /// Updates that computer's `Progress`, and tells it which tasks are done.
    void sendTasksDone(int member);

    Host& m_host;
    const Classes& m_classes;
    SchoolClass m_group;
    ClassFolder m_folder;
    QString m_error;
    /// The board that each computer shows, by member number. One that shows no board is left out.
    QMap<int, BoardOnShow> m_boardsOnShow;
    QMap<int, Progress> m_progress;
    /// For each pupil with an unfinished game against a cat: the member that has the game, and the game.
    QHash<QString, std::pair<int, Match>> m_unfinishedDuels;
    WriteQueueClient m_writes;
    ResultsReceiver m_results{m_host, m_group, m_writes, m_folder};
    TournamentHost m_tournaments{m_host, m_classes, m_group, m_folder, m_writes};
    PollHost m_poll{m_host};
};

} // namespace puntigato::net
