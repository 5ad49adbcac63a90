#pragma once

#include "net/wire/endpoint.h"
#include "net/wire/local_networks.h"
#include "rules/games.h"

#include <QTimer>
#include <QUdpSocket>

namespace puntigato::net {

/// All that a room tells anyone on the network who asks for rooms. It names no person and no class.
struct PublicRoomInfo {
    QString id;               ///< The room's id, which stays the same even if the room's address changes.
    std::optional<Game> game; ///< The game that is played in the room. Empty for a class's room.

    /// A title such as "Puntito 27" or "Clase 27", in the current language. The number is derived from the
    /// id.
    QString title() const;
    bool operator==(const PublicRoomInfo&) const = default;
};

/// A room that has answered a search, and the address that it answered from.
struct DiscoveredRoom {
    PublicRoomInfo publicInfo;
    Endpoint where;

    bool operator==(const DiscoveredRoom&) const = default;
};

/// Decodes a room's answer to a search. Empty for any other datagram. `sender` becomes the room's address.
std::optional<DiscoveredRoom> decodeDiscoveredRoom(const QByteArray& datagram, const QHostAddress& sender);

/// Answers the UDP datagrams that ask for rooms, straight to their senders. It never sends anything unasked.
class DiscoveryResponder : public QObject {
public:
    /// Says whether a computer at that address is to be answered.
    using AddressFilter = std::function<bool(const QHostAddress&)>;

    /// If the UDP port cannot be bound, searches do not find the room, but guests can still type its address.
    DiscoveryResponder(const PublicRoomInfo& publicInfo, quint16 roomPort, const ListenOption& listen,
                       AddressFilter acceptsAddress);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    AddressFilter m_acceptsAddress;
};

/// Searches for rooms once a second, for as long as it exists. It broadcasts on every network of this
/// computer, or asks only at the address of `listen` if that names one.
class RoomFinder : public QObject {
    Q_OBJECT
public:
    static constexpr int maxDiscoveredRooms = 50;
    /// A room is dropped from the results once it has not answered this many searches in a row.
    static constexpr int maxUnansweredSearches = 4;

    /// Starts searching. Each search is also sent directly to `likelyAddresses`, since some networks block
    /// broadcasts.
    explicit RoomFinder(const ListenOption& listen, QList<QHostAddress> likelyAddresses = {});

    /// Returns the rooms in the order in which they were found. A room that answers at several addresses
    /// appears once for each.
    QList<DiscoveredRoom> roomsAtAllAddresses() const;
    /// Returns each room once, with the first address at which it was found.
    QList<DiscoveredRoom> rooms() const;
    /// Whether the search has lasted long enough for any room nearby to have answered.
    bool hasSearchedLongEnough() const { return m_searchCount > maxUnansweredSearches; }

signals:
    void changed();

private:
    struct SeenRoom {
        DiscoveredRoom room;
        int lastAnsweredSearch; ///< The number of the last search that the room answered.
    };

    void sendSearch();
    void read(QUdpSocket& socket);

    QUdpSocket m_searchSocket;
    /// A second socket, bound to `defaultRoomPort`, for a firewall that lets answers in only at that port.
    QUdpSocket m_defaultPortSocket;
    QTimer m_timer;
    std::optional<QHostAddress>
        m_onlyAddress; ///< The only address to ask at, if the program is limited to one.
    QList<QHostAddress> m_likelyAddresses;
    LocalNetworks m_networks;
    QList<SeenRoom> m_seenRooms;
    int m_searchCount = 0;
};

} // namespace puntigato::net
