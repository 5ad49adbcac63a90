#include "net/wire/local_networks.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace puntigato::net {

LocalNetworks LocalNetworks::ofThisComputer() {
    QList<QNetworkInterface> cards = QNetworkInterface::allInterfaces();
    std::ranges::stable_partition(cards, [](const QNetworkInterface& card) {
        static const QRegularExpression virtualName("docker|virbr|br-|vmnet|vbox|virtual|vethernet",
                                                    QRegularExpression::CaseInsensitiveOption);
        return !card.humanReadableName().contains(virtualName);
    });
    LocalNetworks networks;
    for (const QNetworkInterface& card : std::as_const(cards))
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            if (card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                networks.entries << entry;
    return networks;
}

bool LocalNetworks::isNearby(const QHostAddress& address) const {
    bool isIPv4 = false;
    const QHostAddress asIPv4(address.toIPv4Address(&isIPv4));
    const QHostAddress& plain = isIPv4 ? asIPv4 : address;
    const std::array ranges{"10.0.0.0/8",  "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16",
                            "127.0.0.0/8", "fc00::/7",      "fe80::/10",      "::1/128"};
    return std::ranges::any_of(entries,
                               [&](const QNetworkAddressEntry& entry) {
                                   return plain.isInSubnet(entry.ip(), entry.prefixLength());
                               }) ||
           std::ranges::any_of(
               ranges, [&](const char* range) { return plain.isInSubnet(QHostAddress::parseSubnet(range)); });
}

QList<QHostAddress> LocalNetworks::ownAddresses() const {
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : entries)
        addresses << entry.ip();
    return addresses;
}

QList<QHostAddress> LocalNetworks::broadcastAddresses() const {
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : entries) {
        // The broadcast address is computed, because an address that was configured by hand may not state
        // one.
        const QHostAddress all(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address());
        if (!addresses.contains(all))
            addresses << all;
    }
    return addresses;
}

QStringList hardwareAddresses() {
    // This bit marks an address that software made up, and may change.
    constexpr int locallyAdministered = 0x02;
    QStringList addresses;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces())
        if (const QString address = card.hardwareAddress();
            (card.type() == QNetworkInterface::Ethernet || card.type() == QNetworkInterface::Wifi) &&
            !address.isEmpty() && (address.left(2).toInt(nullptr, 16) & locallyAdministered) == 0)
            addresses << address;
    return addresses;
}

} // namespace puntigato::net
