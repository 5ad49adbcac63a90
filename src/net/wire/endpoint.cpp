#include "net/wire/endpoint.h"

#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#if QT_CONFIG(networkproxy)
#include <QNetworkProxy>
#endif

namespace puntigato::net {
namespace {

/// Those of real cards come before those of bridges and tunnels.
QList<QNetworkAddressEntry> nearbyEntries() {
    QList<QNetworkInterface> cards = QNetworkInterface::allInterfaces();
    std::ranges::stable_partition(cards, [](const QNetworkInterface& card) {
        static const QRegularExpression virtualName("docker|virbr|br-|vmnet|vbox|virtual|vethernet",
                                                    QRegularExpression::CaseInsensitiveOption);
        return !card.humanReadableName().contains(virtualName);
    });
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& card : std::as_const(cards))
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            if (card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && isNearby(entry.ip()) &&
                !entry.ip().isLoopback())
                entries << entry;
    return entries;
}

} // namespace

QString Endpoint::text() const {
    return QString(address.protocol() == QAbstractSocket::IPv6Protocol ? "[%1]:%2" : "%1:%2")
        .arg(address.toString(), QString::number(port));
}

Endpoint readEndpoint(const QString& text) {
    // Four numbers, since Qt would also take "10.1" and read "010" as octal.
    static const QRegularExpression form(
        R"(^(?:([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})|\[([^\]]+)\]|(localhost))(?::([0-9]{1,5}))?$)");
    const auto parts =
        form.match(normalised(text, QString::NormalizationForm_KC).simplified().remove(' ').toLower());
    QStringList numbers;
    for (int part = 1; part <= 4; ++part)
        numbers << QString::number(parts.captured(part).toInt());
    const QString other = parts.hasCaptured(6) ? "127.0.0.1" : parts.captured(5);
    const QHostAddress address(parts.hasCaptured(1) ? numbers.join('.') : other);
    const uint port = parts.hasCaptured(7) ? parts.captured(7).toUInt() : usualPort;
    if (address.isNull() || port > std::numeric_limits<quint16>::max())
        throw Problem(
            Text::tr("La dirección «%1» no sirve: son cuatro números y el puerto, como 192.168.1.20:47474.")
                .arg(excerpt(text)));
    return {address, static_cast<quint16>(port)};
}

void avoidProxies() {
#if QT_CONFIG(networkproxy) // Our Qt for Windows has none.
    QNetworkProxyFactory::setUseSystemConfiguration(false);
#endif
}

bool isNearby(const QHostAddress& address) {
    bool isIPv4 = false;
    const QHostAddress plain(address.toIPv4Address(&isIPv4));
    const std::array ranges{"10.0.0.0/8",  "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16",
                            "127.0.0.0/8", "fc00::/7",      "fe80::/10",      "::1/128"};
    return std::ranges::any_of(ranges, [&](const char* range) {
        return (isIPv4 ? plain : address).isInSubnet(QHostAddress::parseSubnet(range));
    });
}

std::optional<QHostAddress> onlyAddress(const Listen& listen) {
    if (!listen || listen->address == QHostAddress::AnyIPv4 || listen->address == QHostAddress::AnyIPv6)
        return std::nullopt;
    return listen->address;
}

QList<QHostAddress> ownAddresses() {
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : nearbyEntries())
        addresses << entry.ip();
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

QList<QHostAddress> broadcastAddresses() {
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : nearbyEntries()) {
        // An address that was added by hand may name none.
        const QHostAddress all(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address());
        if (!addresses.contains(all))
            addresses << all;
    }
    return addresses;
}

} // namespace puntigato::net
