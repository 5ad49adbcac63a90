#pragma once

#include <QNetworkAddressEntry>

namespace puntigato::net {

/// The IPv4 networks that a computer is on at one moment, apart from loopback.
struct Networks {
    /// The networks of real cards come before those of bridges and tunnels.
    static Networks ofThisComputer();

    /// Whether the address is on one of these networks, or is private, link-local or loopback. Private
    /// addresses count because a school may route between several networks.
    bool isNearby(const QHostAddress& address) const;
    /// The addresses that others can type to reach this computer, the likeliest first.
    QList<QHostAddress> ownAddresses() const;
    QList<QHostAddress> broadcastAddresses() const;

    QList<QNetworkAddressEntry> entries;
};

/// The addresses that the makers of this computer's network cards gave them. Nothing is sent to learn them.
QStringList hardwareAddresses();

} // namespace puntigato::net
