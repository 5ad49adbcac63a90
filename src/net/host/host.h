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
    Host(RoomFolder folder, Random random, Pace pace);
    ~Host() override;

    /// Opens the room's sockets, and saves the room. Throws a Problem.
    void listen(const Listen& where);
    /// The addresses that guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const { return m_acceptor ? m_acceptor->endpoints() : QList<Endpoint>(); }
    /// Makes the guest through which this computer plays and watches. The host must outlive that guest.
    std::unique_ptr<Guest> ownGuest();
    /// Lets in a caller who has proved the code, or tells it why not. Takes ownership of the link.
    void admit(Link* link, const Hello& hello, const QHostAddress& address);
    /// Makes this the class's room; call it before `listen`. The room gets the class's id and pass, and the
    /// host proves to each guest that it has `key`.
    void serveClass(const SchoolClass& group, const crypto::SecretKey& key);

    const Room& room() const { return m_room; }
    bool isConnected(int member) const { return m_connections.contains(member); }
    /// The member must be connected.
    QHostAddress addressOf(int member) const { return m_connections[member].address; }
    /// Whether each guest who has a seat has left on purpose.
    bool havePlayersLeft() const;
    /// The member that moves for the player with that id, or null if none does.
    const Member* memberWith(const QString& person) const;
    QList<int> tables() const;
    /// Null if there is no such table.
    const HostedGame* gameAt(int table) const;
    /// The table that the member plays at or watches. If its pupils have several, this is the first whose
    /// game is not over.
    std::optional<int> tableOf(const Member& member) const;
    bool hasUnfinishedGame() const;
    bool isPaused() const { return m_isPaused; }
    /// Why the room cannot be saved, which keeps it from confirming any move. Empty if all is well.
    QString trouble() const { return m_writes ? m_writes->trouble() : QString(); }

    /// Starts the game at that table, in place of any game there.
    void deal(int table, const Match& match);
    /// Removes the table, and erases its game.
    void clear(int table);
    void setLocked(bool locked);
    void setPaused(bool paused);
    /// Expels the member. Its account cannot come back, and its seat is free for another.
    void remove(int member);
    /// Seats those people at the member, and removes them from any other member. `serial` is that of the
    /// member's `Sit`, if the member asked for this.
    void setPeople(int member, const QStringList& people, std::optional<int> serial = {});
    /// Sends the notice to all members, after any status or move that is still to be sent. A member who
    /// connects later gets the last posted notice of each type.
    void post(const Notice& notice);
    void send(int member, const Notice& notice);
    /// Closes the member's link, as when it has sent something invalid. The member may reconnect.
    void drop(int member);

    /// A room that is closed `ForNow` keeps its games, so that it can be reopened.
    enum class Closing { ForGood, ForNow };
    /// Closes the room, and tells the guests. The host must not be used afterwards.
    void close(Closing how);

signals:
    /// The members, their links, the room's lock or pause, or its endpoints have changed.
    void changed();
    void gameChanged(int table);
    /// Emitted each time that a member connects.
    void arrived(int member);
    /// A member has sent a request that only a class's room handles.
    void requested(int member, const puntigato::net::Request& request);

private:
    /// A member's link, and what it has been told.
    struct Connection {
        Link* link;
        QHostAddress address;
        std::optional<Status> status{};
        std::optional<int> table{};
        QString game{};
        int revision = 0; ///< The `HostedGame::revision` that the member was last sent.
        QList<Seat> seats{};
    };

    QList<int> tablesOf(const Member& member) const;
    /// The game of a game room. Null in a class's room.
    HostedGame* onlyGame() const;
    int numberForNewcomer();
    void proveKey(Link* link) const;
    /// The number of the member that the caller has been before, if any.
    std::optional<int> returningMember(const Hello& hello) const;
    /// Why a newcomer cannot join. Empty if it can.
    std::optional<Failure> reasonToRefuse(const Hello& hello);
    void connectMember(int member, Link* link, const QHostAddress& address);
    void hear(int member, const QByteArray& line);
    void leave(int member);
    void forgetMember(int member);
    WriteQueue::Job writeOfRoom() const;
    void publish();
    /// Tells the members at that table about a change to its game.
    void publishGame(int table);
    void tellAll();
    /// Sends the member whatever has changed in its status and its game since it was last told.
    void tell(int member);
    Status statusFor(const Member& member, const HostedGame* game) const;
    void tellGame(Connection& connection, const Member& member, const HostedGame& game);

    RoomFolder m_folder;
    Room m_room;
    Random m_random;
    Pace m_pace;
    std::optional<crypto::SecretKey> m_key; ///< The class's key, in a class's room.
    bool m_isPaused = false;
    QMap<int, Connection> m_connections;
    QSet<int> m_left;                       ///< The members who have left on purpose, and keep their seats.
    QHash<QString, int> m_memberOf;         ///< The member of each player's id.
    QMap<std::size_t, QByteArray> m_posted; ///< The last notice of each type that `post` sent, encoded.
    QTimer m_publishing;
    std::unique_ptr<Writer> m_writes =
        std::make_unique<Writer>(m_folder.store().queue(), WriteQueue::Priority::Moves);
    std::map<int, HostedGame> m_games;
    QHash<QString, int> m_tableOf; ///< The table of each player's id.
    QHash<int, int> m_turns;       ///< The result of `turnsOfTables`, for tables that share a computer.
    std::optional<Acceptor> m_acceptor;
};

/// Makes the first game of a room. The people in `setup` play at the host, and `guests` free seats are added
/// after its players.
Match firstGame(Setup setup, int guests, const std::set<Help>& barred, Random random);

} // namespace puntigato::net
