#pragma once

#include "net/wire/endpoint.h"
#include "net/wire/networks.h"
#include "rules/games.h"

#include <QTimer>
#include <QUdpSocket>

namespace puntigato::net {

/// All that a room tells anyone on the network who asks for rooms. It names no person and no class.
struct RoomSign {
    QString id;               ///< Stays the same for as long as the room lasts, even if its address changes.
    std::optional<Game> game; ///< Empty for a class's room.

    /// For example "Puntito 27" or "Clase 27", in the current language. The number is derived from the id.
    QString title() const;
    bool operator==(const RoomSign&) const = default;
};

/// A room that has answered a search, and the address that it answered from.
struct Sighting {
    RoomSign sign;
    Endpoint where;

    bool operator==(const Sighting&) const = default;
};

/// Decodes a room's answer to a search. Empty for any other datagram. `sender` becomes the room's address.
std::optional<Sighting> decodeSighting(const QByteArray& datagram, const QHostAddress& sender);

/// Answers the UDP datagrams that ask for rooms, straight to their senders. It never sends anything unasked.
class Responder : public QObject {
public:
    /// Says whether a computer at that address is to be answered.
    using Serves = std::function<bool(const QHostAddress&)>;

    /// If the UDP port cannot be bound, searches do not find the room, but guests can still type its address.
    Responder(const RoomSign& sign, quint16 roomPort, const Listen& listen, Serves serves);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    Serves m_serves;
};

/// Searches for rooms once a second, for as long as it exists. It broadcasts on every network of this
/// computer, or asks only at the address of `listen` if that names one.
class Finder : public QObject {
    Q_OBJECT
public:
    static constexpr int mostSightings = 50;
    /// A room that has not answered for this many rounds of asking is taken not to be there.
    static constexpr int mostSilentRounds = 4;

    /// It also asks directly at `likelyPlaces`, since some networks do not pass broadcasts on.
    explicit Finder(const Listen& listen, QList<QHostAddress> likelyPlaces = {});

    /// Returns the sightings in the order in which they were found. One room may be seen at several
    /// addresses.
    QList<Sighting> sightings() const;
    /// The first sighting of each room.
    QList<Sighting> rooms() const;
    /// Whether the search has lasted long enough for any room nearby to have answered.
    bool hasLookedEnough() const { return m_round > mostSilentRounds; }

signals:
    void changed();

private:
    struct Seen {
        Sighting room;
        int round; ///< The last round of asking in which the room answered.
    };

    void ask();
    void read(QUdpSocket& socket);

    QUdpSocket m_asker;
    QUdpSocket m_atUsualPort; ///< Receives the answers that a firewall lets in only at `usualPort`.
    QTimer m_timer;
    std::optional<QHostAddress> m_only; ///< The only address to ask at, if the program is limited to one.
    QList<QHostAddress> m_likelyPlaces;
    Networks m_networks;
    QList<Seen> m_seen;
    int m_round = 0;
};

} // namespace puntigato::net
