#pragma once

#include <QHostAddress>

#include <optional>

namespace puntigato::net {

/// The UDP port at which rooms are searched for. It is also a room's TCP port, unless the room is given
/// another or this one is taken.
inline constexpr quint16 defaultRoomPort = 47474;

struct Endpoint {
    QHostAddress address;
    quint16 port;

    /// The address and port as text, such as "192.168.1.20:47474" or "[::1]:47474".
    QString text() const;
    bool operator==(const Endpoint&) const = default;
};

/// The address and port that the command-line option `--listen` gave, if any. All network traffic is then
/// limited to that address.
using ListenOption = std::optional<Endpoint>;

/// Parses an address with an optional port. Host names are never looked up, since that would send a query
/// over the network. Throws a Problem.
Endpoint readEndpoint(const QString& text);

/// Turns off the system's proxy settings. Call it before using any socket: a school's proxy cannot reach the
/// school's own computers, and looking for a proxy may itself use the network.
void avoidProxies();

/// The address that every socket must be bound to, which is the one that `listen` names. Empty if sockets may
/// use any address. With PUNTIGATO_LOOPBACK_ONLY in the environment, as in every test, it is always a
/// loopback address.
std::optional<QHostAddress> requiredBindAddress(const ListenOption& listen);

} // namespace puntigato::net
