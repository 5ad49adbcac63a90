#pragma once

#include "net/wire/endpoint.h"
#include "net/wire/networks.h"
#include "rules/games.h"

#include <QTimer>
#include <QUdpSocket>

namespace puntigato::net {

/// All that a room tells anyone who asks. It names no person and no class.
struct RoomSign {
    QString id;               ///< The same for as long as the room lasts, at whatever address.
    std::optional<Game> game; ///< Empty for a class's room.

    /// "Puntito 27" or "Clase 27", in the current language. The number follows from the id.
    QString title() const;
    bool operator==(const RoomSign&) const = default;
};

struct Sighting {
    RoomSign sign;
    Endpoint where;

    bool operator==(const Sighting&) const = default;
};

/// Empty for anything else. A datagram's sender is the room's address.
std::optional<Sighting> decodeSighting(const QByteArray& datagram, const QHostAddress& sender);

/// Answers those who ask for rooms, directly. It never speaks first.
class Responder : public QObject {
public:
    using Serves = std::function<bool(const QHostAddress&)>;

    /// If the port is not to be had, the room can still be reached by its address.
    Responder(const RoomSign& sign, quint16 roomPort, const Listen& listen, Serves serves);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    Serves m_serves;
};

/// Asks for rooms once a second, for as long as it lasts: on every network of this computer, or only at the
/// address of `listen`.
class Finder : public QObject {
    Q_OBJECT
public:
    static constexpr int mostSightings = 50;
    /// A room that has not answered by then is taken not to be there.
    static constexpr int patience = 4;

    /// It also asks at these addresses, since some networks pass no broadcasts on.
    explicit Finder(const Listen& listen, QList<QHostAddress> likelyPlaces = {});

    /// In the order in which they were found. A room may be at several addresses.
    QList<Sighting> sightings() const;
    /// The first sighting of each room.
    QList<Sighting> rooms() const;
    bool hasLookedEnough() const { return m_round > patience; }

signals:
    void changed();

private:
    struct Seen {
        Sighting room;
        int round;
    };

    void ask();
    void read(QUdpSocket& socket);

    QUdpSocket m_asker;
    QUdpSocket m_atUsualPort; ///< For the answers that a firewall lets in at no other.
    QTimer m_timer;
    std::optional<QHostAddress> m_only;
    QList<QHostAddress> m_likelyPlaces;
    Networks m_networks;
    QList<Seen> m_seen;
    int m_round = 0;
};

} // namespace puntigato::net
