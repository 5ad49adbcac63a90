#pragma once

#include <QNetworkAddressEntry>

namespace puntigato::net {

/// The IPv4 networks that a computer is on at one moment, apart from loopback.
struct LocalNetworks {
    /// Lists this computer's networks. Those of physical network cards come before those of bridges and
    /// tunnels.
    static LocalNetworks ofThisComputer();

    /// Whether the address is on one of these networks, or is private, link-local or loopback. Private
    /// addresses count because a school may route between several networks.
    bool isNearby(const QHostAddress& address) const;
    /// The addresses that others can type to reach this computer, the likeliest first.
    QList<QHostAddress> ownAddresses() const;
    QList<QHostAddress> broadcastAddresses() const;

    QList<QNetworkAddressEntry> entries;
};

/// The factory-set MAC addresses of this computer's network cards. Reading them causes no network traffic.
QStringList hardwareAddresses();

} // namespace puntigato::net
