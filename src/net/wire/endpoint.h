#pragma once

#include <QHostAddress>

#include <optional>

namespace puntigato::net {

/// Where a room listens unless it is told otherwise or the port is taken, and where rooms are asked for.
inline constexpr quint16 usualPort = 47474;

struct Endpoint {
    QHostAddress address;
    quint16 port;

    /// "192.168.1.20:47474", or "[::1]:47474".
    QString text() const;
    bool operator==(const Endpoint&) const = default;
};

/// What `--listen` said: the only address on which anything is sent or heard.
using Listen = std::optional<Endpoint>;

/// The port may be left out. A name is never looked up, since that would reach the network. Throws a Problem.
Endpoint readEndpoint(const QString& text);

/// Before any socket is used. A school's proxy knows nothing of its computers, and looking for one may reach
/// the network.
void avoidProxies();

/// The address that every socket must be bound to; empty if they may use any. It is the one that `listen`
/// names. With PUNTIGATO_LOOPBACK_ONLY in the environment, as in every test, it is always a loopback address.
std::optional<QHostAddress> onlyAddress(const Listen& listen);

} // namespace puntigato::net
