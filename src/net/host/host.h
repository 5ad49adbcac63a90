#pragma once

#include "net/guest/guest.h"
#include "net/host/acceptor.h"
#include "net/host/hosted_game.h"
#include "net/host/room_folder.h"

namespace puntigato::net {

/// An open room: its members and its tables. Each member is told just what it may see, as that changes.
/// Whoever plays at the host's own computer is a guest like the others, `ownGuest`.
class Host : public QObject {
    Q_OBJECT

public:
    /// The member whose id the host's own players have.
    static constexpr int self = 0;
    /// A game room has just this one.
    static constexpr int onlyTable = 1;

    /// Nobody can come in until it listens.
    Host(RoomFolder folder, Random random, Pace pace);
    ~Host() override;

    /// Throws a Problem.
    void listen(const Listen& where);
    /// What guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const { return m_acceptor ? m_acceptor->endpoints() : QList<Endpoint>(); }
    /// The guest through which this computer plays and watches. The host must outlive it.
    std::unique_ptr<Guest> ownGuest();
    /// For someone who has given the code. It takes the link.
    void admit(Link* link, const Hello& hello, const QHostAddress& address);
    /// For before it listens. The room gets the id and the pass of the class, and each guest is first shown
    /// that this host has that key.
    void serveClass(const SchoolClass& group, const crypto::SecretKey& key);

    const Room& room() const { return m_room; }
    bool isConnected(int member) const { return m_connections.contains(member); }
    /// Only for one that is connected.
    QHostAddress addressOf(int member) const { return m_connections[member].address; }
    /// Whether each guest who has a seat has left on purpose.
    bool havePlayersLeft() const;
    /// Null if nobody moves for that player.
    const Member* memberWith(const QString& person) const;
    QList<int> tables() const;
    /// Null for none.
    const HostedGame* gameAt(int table) const;
    /// The one that it plays at or watches: of several, the first whose game is not over.
    std::optional<int> tableOf(const Member& member) const;
    bool hasUnfinishedGame() const;
    bool isPaused() const { return m_isPaused; }
    /// Why the room is not being saved, and so confirms nothing; empty if all is well.
    QString trouble() const { return m_writes ? m_writes->trouble() : QString(); }

    /// In place of any game there.
    void deal(int table, const Match& match);
    void clear(int table);
    void setLocked(bool locked);
    void setPaused(bool paused);
    /// Its account cannot come back, and its seat is free for another.
    void remove(int member);
    /// They leave whichever members had them. `serial` is that of its request, if it asked.
    void setPeople(int member, const QStringList& people, std::optional<int> serial = {});
    /// Every member gets the last of each kind, now or on arriving. It never overtakes earlier news.
    void post(const Notice& notice);
    void send(int member, const Notice& notice);
    /// For a member that has sent rubbish. It may come back.
    void drop(int member);

    enum class Closing { ForGood, ForNow };
    /// Tells the guests. Nothing may be asked of it afterwards.
    void close(Closing how);

signals:
    /// The members, their links, the room's terms or its endpoints.
    void changed();
    void gameChanged(int table);
    /// Each time that it connects.
    void arrived(int member);
    /// Those that only a class's room answers.
    void requested(int member, const puntigato::net::Request& request);

private:
    /// A member's link, and what it has been told.
    struct Connection {
        Link* link;
        QHostAddress address;
        std::optional<Status> status{};
        std::optional<int> table{};
        QString game{};
        int revision = 0;
        QList<Seat> seats{};
    };

    QList<int> tablesOf(const Member& member) const;
    HostedGame* onlyGame() const;
    int numberForNewcomer();
    void proveKey(Link* link) const;
    std::optional<int> returningMember(const Hello& hello) const;
    std::optional<Failure> whyNot(const Hello& hello);
    void connectMember(int member, Link* link, const QHostAddress& address);
    void hear(int member, const QByteArray& line);
    void leave(int member);
    void forgetMember(int member);
    WriteQueue::Job writeOfRoom() const;
    void publish();
    void publishGame(int table);
    void tellAll();
    void tell(int member);
    Status statusFor(const Member& member, const HostedGame* game) const;
    void tellGame(Connection& connection, const Member& member, const HostedGame& game);

    RoomFolder m_folder;
    Room m_room;
    Random m_random;
    Pace m_pace;
    std::optional<crypto::SecretKey> m_key;
    bool m_isPaused = false;
    QMap<int, Connection> m_connections;
    QSet<int> m_left;
    QHash<QString, int> m_memberOf; ///< By the ids of their people.
    QMap<std::size_t, QByteArray> m_posted;
    QTimer m_publishing;
    std::unique_ptr<Writer> m_writes =
        std::make_unique<Writer>(m_folder.store().queue(), WriteQueue::Priority::Moves);
    std::map<int, HostedGame> m_games;
    QHash<QString, int> m_tableOf; ///< By the ids of its players.
    QHash<int, int> m_turns;       ///< By tables, for those that share a computer.
    std::optional<Acceptor> m_acceptor;
};

/// The first game of a room. The set-up's people play at the host, and after its players come free seats.
Match firstGame(Setup setup, int guests, const std::set<Help>& barred, Random random);

} // namespace puntigato::net
