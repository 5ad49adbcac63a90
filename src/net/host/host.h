#pragma once

#include "net/guest/guest.h"
#include "net/host/acceptor.h"
#include "net/host/hosted_game.h"
#include "net/host/room_folder.h"

namespace puntigato::net {

/// An open room: its members and its tables. A member is a computer that has been let in, identified by its
/// `Member::number`. Each member is told only what it may see, whenever that changes. Whoever plays at the
/// host's own computer is a guest like the others, `ownGuest`.
class Host : public QObject {
    Q_OBJECT

public:
    /// The member number of the host's own computer.
    static constexpr int self = 0;
    /// The number of the single table in a game room.
    static constexpr int onlyTable = 1;

    /// Nobody can join until `listen` is called.
    Host(RoomFolder folder, Random random, MachinePace pace);
    ~Host() override;

    /// Opens the room's sockets, and saves the room. Throws a Problem.
    void listen(const ListenOption& where);
    /// The addresses that guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const { return m_acceptor ? m_acceptor->endpoints() : QList<Endpoint>(); }
    /// Makes the guest through which this computer plays and watches. The host must outlive that guest.
    std::unique_ptr<Guest> ownGuest();
    /// Lets in a caller who has proved the code, or tells it why not. Takes ownership of the link.
    void admit(Link* link, const Hello& hello, const QHostAddress& address);
    /// Makes this the class's room; call it before `listen`. The room gets the class's id and pass, and the
    /// host proves to each guest that it has `key`.
    void makeClassRoom(const SchoolClass& group, const crypto::SecretKey& key);

    const Room& room() const { return m_room; }
    bool isConnected(int member) const { return m_connections.contains(member); }
    /// The IP address of a member, which must be connected.
    QHostAddress addressOf(int member) const { return m_connections[member].address; }
    /// Whether every guest who has a seat has left on purpose, and no spectator is still connected.
    bool havePlayersLeft() const;
    /// The member whose computer makes the moves of the player with that id, or null if there is none.
    const Member* memberOfPlayer(const QString& person) const;
    QList<int> tables() const;
    /// The game at that table, or null if there is no such table.
    const HostedGame* gameAt(int table) const;
    /// The table that the member plays at or watches. If the member's pupils are at several tables, this is
    /// the table whose game they are to play first.
    std::optional<int> tableOf(const Member& member) const;
    bool hasUnfinishedGame() const;
    bool isPaused() const { return m_isPaused; }
    /// Why the room's files cannot be written; empty if they can. No move is confirmed until they are.
    QString errorMessage() const { return m_writes ? m_writes->writeError() : QString(); }

    /// Starts the game at that table, in place of any game there.
    void startGame(int table, const Match& match);
    /// Removes the table, and erases its game.
    void clear(int table);
    void setLocked(bool locked);
    void setPaused(bool paused);
    /// Expels the member. Its account cannot come back, and its seat is free for another.
    void remove(int member);
    /// Makes `people` the players at that member's computer, and removes them from any other member. If the
    /// member asked for this, pass the `serial` of its `SeatPupils` message.
    void setPeople(int member, const QStringList& people, std::optional<int> serial = {});
    /// Sends the notice to all members, after any status or move that is still to be sent. A member who
    /// connects later gets the last notice of each type that was broadcast.
    void broadcast(const Notice& notice);
    void send(int member, const Notice& notice);
    /// Closes the member's link, as when it has sent something invalid. The member may reconnect.
    void disconnectMember(int member);

    /// A room that is closed `ForNow` keeps its games, so that it can be reopened.
    enum class Closing { ForGood, ForNow };
    /// Closes the room, and tells the guests. The host must not be used afterwards.
    void close(Closing how);

signals:
    /// Emitted when the members, their links, the room's lock or pause, or its endpoints have changed.
    void changed();
    void gameChanged(int table);
    /// Emitted each time that a member connects.
    void memberConnected(int member);
    /// Emitted when a member sends a request that only a class's room handles.
    void requested(int member, const puntigato::net::Request& request);

private:
    /// A member's link, and the status and game that were last sent over it.
    struct Connection {
        Link* link;
        QHostAddress address;
        std::optional<RoomStatus> status{};
        std::optional<int> table{};
        QString game{};
        int revision = 0; ///< The `HostedGame::revision` of the game that was last sent.
        QList<Seat> seats{};
    };

    QList<int> tablesOf(const Member& member) const;
    /// The game of a game room. Null in a class's room.
    HostedGame* onlyGame() const;
    int numberForNewcomer();
    void sendTeacherProof(Link* link) const;
    /// If the guest that sent this `Hello` has been in the room before, returns its member number.
    std::optional<int> returningMember(const Hello& hello) const;
    /// Why a newcomer cannot join. Empty if it can.
    std::optional<Failure> reasonToRefuse(const Hello& hello);
    void connectMember(int member, Link* link, const QHostAddress& address);
    void handleLine(int member, const QByteArray& line);
    void leave(int member);
    void forgetMember(int member);
    WriteQueue::Job saveRoomJob();
    void saveAndNotify();
    /// Tells the members about a change to the game at that table, if it concerns them.
    void sendGameChange(int table);
    void sendUpdatesToAllMembers();
    /// Sends the member whatever has changed in its status and its game since it was last told.
    void sendUpdates(int member);
    RoomStatus statusFor(const Member& member, const HostedGame* game) const;
    void sendGameUpdate(Connection& connection, const Member& member, const HostedGame& game);

    RoomFolder m_folder;
    Room m_room;
    /// The room as it was last given to the write queue. While this copy exists, a change to `m_room` copies
    /// its data, and so never writes where the queue's thread has read. Qt's own test for shared data is a
    /// relaxed load, which would not order that write after the read.
    Room m_roomBeingSaved;
    Random m_random;
    MachinePace m_pace;
    std::optional<crypto::SecretKey> m_key; ///< The class's key, in a class's room.
    bool m_isPaused = false;
    QMap<int, Connection> m_connections;
    QSet<int> m_departedMembers; ///< The members who have left on purpose, and keep their seats.
    /// Maps a player's id to the number of the member that makes the player's moves.
    QHash<QString, int> m_memberOfPlayer;
    QMap<std::size_t, QByteArray>
        m_lastBroadcasts; ///< The last notice of each type that `broadcast` sent, encoded.
    QTimer m_notifyTimer;
    std::unique_ptr<WriteQueueClient> m_writes =
        std::make_unique<WriteQueueClient>(m_folder.store().queue(), WriteQueue::Priority::Urgent);
    std::map<int, HostedGame> m_games;
    QHash<QString, int> m_tableOfPlayer; ///< Maps a player's id to the number of the player's table.
    /// The shift of each table, from `shiftsOfTables`. Tables that share a computer play in the order of
    /// their shifts.
    QHash<int, int> m_shiftOfTable;
    std::optional<Acceptor> m_acceptor;
};

/// Makes the first game of a room. The people in `setup` play at the host's computer. After them come as many
/// free seats as `guests` says.
Match makeFirstGameOfRoom(Setup setup, int guests, const std::set<Help>& barred, Random random);

} // namespace puntigato::net
