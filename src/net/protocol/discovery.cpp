#include "net/protocol/discovery.h"

#include "play/players/game_profile.h"
#include "play/players/setup.h"
#include "storage/formats/json_document.h"
#include "text/tr.h"

#include <QJsonDocument>
#include <QNetworkDatagram>
#include <QOperatingSystemVersion>

namespace puntigato::net {
namespace {

constexpr auto searchText = R"({"type":"puntigato-rooms"})";
constexpr auto answerType = "puntigato-room";
/// A search datagram is padded to this many bytes, which is more than the room's two answers together. So an
/// attacker who forges the sender's address cannot use a room to amplify traffic.
constexpr int datagramSize = 512;
/// The most datagrams that are read in one go, so that a flood does not hold up the games.
constexpr int maxDatagramsPerRead = 64;
constexpr auto sharedPortBinding = QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint;

// The answer includes a title only because release 2 lists no room without one. A user of release 2 can then
// try to join, and is told that the versions differ.
QByteArray encodeAnswer(const PublicRoomInfo& publicInfo, quint16 port) {
    QJsonObject fields{
        {"type", answerType}, {"title", publicInfo.title()}, {"port", port}, {"id", publicInfo.id}};
    if (publicInfo.game)
        fields["game"] = idOf(*publicInfo.game);
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

} // namespace

QString PublicRoomInfo::title() const {
    const int number = 10 + id.left(4).toInt(nullptr, 16) % 90;
    return QString("%1 %2").arg(game ? titleOf(*game) : Text::tr("Clase"), QString::number(number));
}

std::optional<DiscoveredRoom> decodeDiscoveredRoom(const QByteArray& datagram, const QHostAddress& sender) {
    const QJsonObject fields = QJsonDocument::fromJson(datagram).object();
    const int port = fields["port"].toInt();
    PublicRoomInfo publicInfo{fields["id"].toString(), std::nullopt};
    if (fields["type"] != answerType || port == 0 || !std::in_range<quint16>(port) ||
        !json::isId(publicInfo.id))
        return std::nullopt;
    for (const Game game : allGames)
        if (fields["game"] == idOf(game))
            publicInfo.game = game;
    return DiscoveredRoom{publicInfo, {sender, static_cast<quint16>(port)}};
}

DiscoveryResponder::DiscoveryResponder(const PublicRoomInfo& publicInfo, quint16 roomPort,
                                       const ListenOption& listen, AddressFilter acceptsAddress)
    : m_answer(encodeAnswer(publicInfo, roomPort)), m_acceptsAddress(std::move(acceptsAddress)) {
    avoidProxies();
    m_socket.bind(requiredBindAddress(listen).value_or(QHostAddress::AnyIPv4), defaultRoomPort,
                  sharedPortBinding);
    connect(&m_socket, &QUdpSocket::readyRead, this, &DiscoveryResponder::answer);
}

// Each answer is sent twice. One copy goes to the port that the search came from, but a firewall may block it
// as unsolicited. The other goes to `defaultRoomPort`, which the guides tell people to open, but only one
// program on a computer receives what is sent to that port.
void DiscoveryResponder::answer() {
    for (int count = 0; count < maxDatagramsPerRead && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram question = m_socket.receiveDatagram(datagramSize);
        if (question.data().size() == datagramSize && question.data().trimmed() == searchText &&
            m_acceptsAddress(question.senderAddress()))
            for (const quint16 port : {static_cast<quint16>(question.senderPort()), defaultRoomPort})
                m_socket.writeDatagram(m_answer, question.senderAddress(), port);
    }
}

RoomFinder::RoomFinder(const ListenOption& listen, QList<QHostAddress> likelyAddresses)
    : m_onlyAddress(requiredBindAddress(listen)), m_likelyAddresses(std::move(likelyAddresses)) {
    avoidProxies();
    m_searchSocket.bind(m_onlyAddress.value_or(QHostAddress::AnyIPv4));
    // Do not bind the default port on Windows. Its firewall lets in the answers to a broadcast anyway, and
    // binding a fixed port would show each pupil a firewall prompt.
    if (!m_onlyAddress && QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows)
        m_defaultPortSocket.bind(QHostAddress::AnyIPv4, defaultRoomPort, sharedPortBinding);
    for (QUdpSocket* socket : {&m_searchSocket, &m_defaultPortSocket})
        connect(socket, &QUdpSocket::readyRead, this, [this, socket] { read(*socket); });
    connect(&m_timer, &QTimer::timeout, this, &RoomFinder::sendSearch);
    m_timer.start(std::chrono::seconds(1));
    sendSearch();
}

QList<DiscoveredRoom> RoomFinder::roomsAtAllAddresses() const {
    QList<DiscoveredRoom> all;
    for (const SeenRoom& seen : m_seenRooms)
        all << seen.room;
    return all;
}

QList<DiscoveredRoom> RoomFinder::rooms() const {
    QList<DiscoveredRoom> firsts;
    for (const SeenRoom& seen : m_seenRooms)
        if (std::ranges::count(firsts, seen.room.publicInfo, &DiscoveredRoom::publicInfo) == 0)
            firsts << seen.room;
    return firsts;
}

void RoomFinder::sendSearch() {
    ++m_searchCount;
    if (!m_onlyAddress)
        m_networks = LocalNetworks::ofThisComputer();
    // The loopback broadcast address reaches every room on this computer, even with no network.
    const QList<QHostAddress> addresses = m_onlyAddress ? QList{*m_onlyAddress}
                                                        : m_networks.broadcastAddresses()
                                                              << m_likelyAddresses
                                                              << QHostAddress("127.255.255.255");
    for (const QHostAddress& address : addresses)
        if (m_searchSocket.state() == QAbstractSocket::BoundState)
            m_searchSocket.writeDatagram(QByteArray(searchText).leftJustified(datagramSize), address,
                                         defaultRoomPort);
    if (m_seenRooms.removeIf([this](const SeenRoom& seen) {
            return m_searchCount - seen.lastAnsweredSearch > maxUnansweredSearches;
        }) > 0 ||
        m_searchCount == maxUnansweredSearches + 1)
        emit changed();
}

void RoomFinder::read(QUdpSocket& socket) {
    for (int count = 0; count < maxDatagramsPerRead && socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram answer = socket.receiveDatagram(datagramSize);
        const auto room = decodeDiscoveredRoom(answer.data(), answer.senderAddress());
        if (!room || !(m_onlyAddress ? *m_onlyAddress == room->where.address
                                     : m_networks.isNearby(room->where.address)))
            continue;
        const auto known =
            std::ranges::find(m_seenRooms, room->where, [](const SeenRoom& seen) { return seen.room.where; });
        if (known != m_seenRooms.end() && known->room == *room) {
            known->lastAnsweredSearch = m_searchCount;
        } else if (known != m_seenRooms.end() || m_seenRooms.size() < maxDiscoveredRooms) {
            (known == m_seenRooms.end() ? m_seenRooms.emplace_back() : *known) =
                SeenRoom{*room, m_searchCount};
            emit changed();
        }
    }
}

} // namespace puntigato::net
