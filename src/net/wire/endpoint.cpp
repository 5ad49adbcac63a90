#include "net/wire/endpoint.h"

#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>
#if QT_CONFIG(networkproxy)
#include <QNetworkProxy>
#endif

namespace puntigato::net {

QString Endpoint::text() const {
    return QString(address.protocol() == QAbstractSocket::IPv6Protocol ? "[%1]:%2" : "%1:%2")
        .arg(address.toString(), QString::number(port));
}

Endpoint readEndpoint(const QString& text) {
    // The four numbers are parsed here, since Qt would also accept "10.1", and would read "010" as octal.
    static const QRegularExpression form(
        R"(^(?:([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})|\[([^\]]+)\]|(localhost))(?::([0-9]{1,5}))?$)");
    const auto parts =
        form.match(normalised(text, QString::NormalizationForm_KC).simplified().remove(' ').toLower());
    QStringList numbers;
    for (int part = 1; part <= 4; ++part)
        numbers << QString::number(parts.captured(part).toInt());
    const QString other = parts.hasCaptured(6) ? "127.0.0.1" : parts.captured(5);
    const QHostAddress address(parts.hasCaptured(1) ? numbers.join('.') : other);
    const uint port = parts.hasCaptured(7) ? parts.captured(7).toUInt() : defaultRoomPort;
    if (address.isNull() || port > std::numeric_limits<quint16>::max())
        throw Problem(
            Text::tr("La dirección «%1» no sirve: son cuatro números y el puerto, como 192.168.1.20:47474.")
                .arg(excerpt(text)));
    return {address, static_cast<quint16>(port)};
}

void avoidProxies() {
#if QT_CONFIG(networkproxy) // Our build of Qt for Windows has no proxy support.
    QNetworkProxyFactory::setUseSystemConfiguration(false);
#endif
}

std::optional<QHostAddress> requiredBindAddress(const ListenOption& listen) {
    if (qEnvironmentVariableIsSet("PUNTIGATO_LOOPBACK_ONLY") && !(listen && listen->address.isLoopback()))
        return QHostAddress(QHostAddress::LocalHost);
    if (!listen || listen->address == QHostAddress::AnyIPv4 || listen->address == QHostAddress::AnyIPv6)
        return std::nullopt;
    return listen->address;
}

} // namespace puntigato::net
