#pragma once

#include "net/host/host.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// Plays the rounds of a class's tournaments in its room, and enters their results. An `int table` is the
/// number of a table of the round.
class TournamentHost : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object. `group` is the room's class, which the caller keeps up to
    /// date.
    TournamentHost(Host& host, const Classes& classes, const SchoolClass& group, const ClassFolder& folder,
                   WriteQueueClient& writes);

    /// From now on, tells each pupil their table and their opponent in that tournament. It does nothing while
    /// another tournament's games are being played.
    void announce(const QString& tournament);
    /// The tables of the latest round that can start now. Such a table has no result and no game under way,
    /// and both its pupils are at connected computers.
    QList<Pairing> playablePairings(const Tournament& tournament) const;
    /// Whether the pairing's game is being played in the room.
    bool isHosting(const Pairing& pairing) const;
    // The names of the table's pupils who are not at a connected computer. The table's game must not be over.
    QStringList pupilsMissingAt(int table) const;
    /// Whether one of the table's computers has to finish a game at another table first. The table's game
    /// must not be over.
    bool waitsForAnotherTable(int table) const;
    /// Starts the games of the `playablePairings`. Throws a Problem.
    void startRound(const QString& tournament);
    /// Tells the pupils' computers which tables of the announced tournament still lack a result.
    void sendPendingTables();

signals:
    void roundStarted();
    /// Emitted when this object has written a round's games or a result to the tournament's file.
    void tournamentChanged();

private:
    /// Stops each game whose table has been paired again, or has had its result entered by the teacher.
    void dropOutdatedGames();
    /// If the table's game is over, enters its result and adds the game to both pupils' records.
    void recordResultIfOver(int table);

    Host& m_host;
    const SchoolClass& m_group;
    const ClassFolder& m_folder;
    WriteQueueClient& m_writes;
    QString m_announcedTournamentId; ///< Empty until `announce` is called.
};

} // namespace puntigato::net
