#pragma once

#include "net/host/host.h"
#include "net/host/results_receiver.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// The teacher's side of a class's room, built on a `Host`. It sends out the class and its tasks. It receives
/// who sits at each computer, and their results, boards and votes. An `int member` is a computer's
/// `Member::number`.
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

    /// How far the pupils at one computer are with today's tasks.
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
    const SchoolClass& group() const { return m_group; }
    QList<WallBoard> wallBoards() const;
    Progress progressOf(int member) const { return m_progress.value(member); }
    /// The title of what that computer shows, such as "Líneas seguras" or "Ganar a Canela". Empty if it shows
    /// no board.
    QString activityOf(int member) const;
    /// The ids of the pupils who sit at a connected computer.
    QStringList pupilsPresent() const;
    /// The member numbers of the computers that have joined since the room was opened, or that joined the
    /// previous time it was open.
    QList<int> expectedComputers() const;
    /// Why something is not being saved or sent; empty if all is well.
    QString errorMessage() const;

    /// Seats the pupil at that computer, and removes them from any other. Throws a Problem if the computer is
    /// full.
    void movePupil(const QString& pupil, int member);

    /// From now on, tells each pupil their table and their opponent in that tournament. It does nothing while
    /// another tournament's games are being played.
    void announce(const QString& tournament);
    /// The tables of the last round that can start: they have no result and no game in the room, and both
    /// pupils are at connected computers.
    QList<Pairing> playablePairings(const Tournament& tournament) const;
    /// Whether the pairing's game is being played in the room.
    bool isHosting(const Pairing& pairing) const;
    // Call the next two functions only for a table whose game is not over.
    /// The names of the table's pupils who are at no connected computer.
    QStringList pupilsMissingAt(int table) const;
    /// Whether one of the table's computers has to finish a game at another table first.
    bool waitsForAnotherTable(int table) const;
    /// Starts the games of the `playablePairings`. Throws a Problem.
    void startRound(const QString& tournament);

    /// The position that is being voted on. Null while no vote is open.
    const Match* poll() const { return m_poll ? &*m_poll : nullptr; }
    /// The move that each computer has voted for.
    const QMap<int, Move>& votes() const { return m_votes; }
    /// How many computers have voted for each move.
    std::map<Move, int> votesByMove() const;
    /// How many computers are connected, or voted before they left.
    int voterCount() const;
    /// Opens a vote on the next move. If the room is paused, the pause lifts until the vote closes. Throws a
    /// Problem if the game is over.
    void openPoll(const Match& match);
    void closePoll();

signals:
    /// Emitted when the result of `wallBoards` or `votes` may have changed.
    void changed();
    void pollChanged();
    /// Emitted when a pupil's record or a tournament has changed.
    void resultsChanged();

private:
    /// Sends the class to the guests after a change, and unseats the pupils who have left it.
    void handleClassChanged();
    /// Stops each game whose table has been paired again, or has had its result entered by the teacher.
    void handleTournamentChanged();
    void handleRequest(int member, const Request& request);
    void sit(int member, const SeatPupils& sit);
    /// Sends the computer a game that one of its pupils left unfinished at another computer.
    void sendUnfinishedGame(int member);
    void noteBoardOnShow(int member, const BoardOnShow& screen);
    /// Updates that computer's `Progress`, and tells it which tasks are done.
    void sendTasksDone(int member);
    void sendPendingTables();
    /// If the table's game is over, enters its result and adds the game to both pupils' records.
    void recordResultIfOver(int table);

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
    QString m_tournament; ///< The id of the tournament that was announced.
    std::optional<Match> m_poll;
    QMap<int, Move> m_votes;
    /// Whether the room is to be paused again when the vote closes.
    bool m_pausesAfterPoll = false;
    WriteQueueClient m_writes;
    ResultsReceiver m_results{m_host, m_group, m_writes, m_folder};
};

} // namespace puntigato::net
