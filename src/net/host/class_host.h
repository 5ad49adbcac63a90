#pragma once

#include "net/host/host.h"
#include "net/host/results_receiver.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// What a class adds to its room: the list and the work go out, and pupils, results, boards and votes come
/// in.
class ClassHost : public QObject {
    Q_OBJECT

public:
    /// One board of the teacher's wall: a table, or else what a computer shows.
    struct Desk {
        std::optional<int> table;
        QList<int> members;
        const Match* match; ///< Null for none. It lasts until the next event.
    };

    /// How far the pupils at one computer are with today's tasks.
    struct Progress {
        QList<Task> tasks{};
        QStringList done{}; ///< The ids of those that all of them have finished.
        /// Their last three attempts at today's tasks were wrong, or they keep losing to today's cat.
        bool areStuck = false;
    };

    /// Both must outlive it, and the host must not be listening yet. Throws a Problem if the class is not
    /// taught here, or is too large to send.
    ClassHost(Host& host, Classes& classes);

    Host& host() const { return m_host; }
    /// Returns once each result that waits has been written, or has failed again.
    void flush() { m_writes.flush(); }
    const SchoolClass& group() const { return m_group; }
    QList<Desk> desks() const;
    Progress progressOf(int member) const { return m_progress.value(member); }
    /// What the board on show at that computer is: "Líneas seguras", or "Ganar a Canela". Empty for none.
    QString activityOf(int member) const;
    /// The ids of those who sit at a computer that is connected.
    QStringList pupilsPresent() const;
    /// The computers that have come to this lesson or to the last.
    QList<int> expectedComputers() const;
    /// Why something is not being saved or sent; empty if all is well.
    QString trouble() const;

    /// From whichever computer they are at. Throws a Problem if there is no room at that one.
    void movePupil(const QString& pupil, int member);

    /// Each pupil is told their table and their opponent in it from now on, unless another tournament's games
    /// are being played.
    void announce(const QString& tournament);
    /// The tables of its last round that await a result and a game, and whose pupils are both at computers.
    QList<Pairing> playable(const Tournament& tournament) const;
    /// Whether its game is being played in the room.
    bool hosts(const Pairing& pairing) const;
    // For a table whose game is not over.
    /// The names of those who are at no connected computer.
    QStringList missingAt(int table) const;
    /// Whether one of its computers is at another table first.
    bool waitsItsTurn(int table) const;
    /// Deals the playable ones. Throws a Problem.
    void startRound(const QString& tournament);

    /// Null while no vote is open.
    const Match* poll() const { return m_poll ? &*m_poll : nullptr; }
    /// By computers.
    const QMap<int, Move>& votes() const { return m_votes; }
    /// How many computers have voted for each move.
    std::map<Move, int> votesByMove() const;
    /// The computers that are connected, or that voted before they left.
    int voters() const;
    /// A pause lifts for as long as the vote lasts. Throws a Problem if the position is over.
    void openPoll(const Match& match);
    void closePoll();

signals:
    /// Anything that `desks` or `votes` says.
    void changed();
    void pollChanged();
    /// A pupil's record, or a tournament.
    void resultsChanged();

private:
    void followClass();
    /// Ends the games whose tables have been given a result by hand, or paired again.
    void followTournaments();
    void hear(int member, const Request& request);
    void sit(int member, const Sit& sit);
    /// Sends on a game that one of them left unfinished at another computer.
    void bringGame(int member);
    void noteScreen(int member, const Screen& screen);
    void tellDone(int member);
    void tellTables();
    void noteEnd(int table);

    Host& m_host;
    const Classes& m_classes;
    SchoolClass m_group;
    ClassFolder m_folder;
    QString m_trouble;
    QMap<int, Screen> m_screens; ///< Those that have a board.
    QMap<int, Progress> m_progress;
    /// By pupils: their last game against a cat, while it is unfinished, and the member where it is.
    QHash<QString, std::pair<int, Match>> m_duels;
    QString m_tournament; ///< The id of the one that is announced.
    std::optional<Match> m_poll;
    QMap<int, Move> m_votes;
    bool m_pausesAfterPoll = false;
    Writer m_writes;
    ResultsReceiver m_results{m_host, m_group, m_writes, m_folder};
};

} // namespace puntigato::net
