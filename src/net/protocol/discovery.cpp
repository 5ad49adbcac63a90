#include "net/protocol/discovery.h"

#include "net/protocol/messages.h"
#include "play/entropy.h"
#include "text/typed_text.h"

#include <QJsonDocument>
#include <QNetworkDatagram>

namespace puntigato::net {
namespace {

constexpr auto questionText = R"({"type":"puntigato-rooms"})";
constexpr auto answerType = "puntigato-room";
/// A question is padded to the longest answer, so a forged sender gains nothing.
constexpr int datagramSize = 512;
/// At a time, so that a flood leaves the tables their turn.
constexpr int mostDatagrams = 64;

} // namespace

std::optional<Sighting> decodeSighting(const QByteArray& datagram, const QHostAddress& sender) {
    const QJsonObject fields = QJsonDocument::fromJson(datagram).object();
    const int port = fields["port"].toInt();
    const QString title = printable(fields["title"].toString().left(longestTitle)).trimmed();
    if (fields["type"] != answerType || port == 0 || !std::in_range<quint16>(port) || title.isEmpty())
        return std::nullopt;
    return Sighting{title, {sender, static_cast<quint16>(port)}, fields["id"].toString()};
}

Responder::Responder(const QString& title, quint16 roomPort, const Listen& listen)
    : m_answer(QJsonDocument({{"type", answerType},
                              {"title", title},
                              {"port", roomPort},
                              {"id", randomUuid().toString(QUuid::Id128)}})
                   .toJson(QJsonDocument::Compact)),
      m_servesAll(listen.has_value()) {
    avoidProxies();
    m_socket.bind(onlyAddress(listen).value_or(QHostAddress::AnyIPv4), usualPort,
                  QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Responder::answer);
}

void Responder::answer() {
    for (int count = 0; count < mostDatagrams && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram question = m_socket.receiveDatagram(datagramSize);
        if (question.data().size() == datagramSize && question.data().trimmed() == questionText &&
            (m_servesAll || isNearby(question.senderAddress())))
            m_socket.writeDatagram(m_answer, question.senderAddress(),
                                   static_cast<quint16>(question.senderPort()));
    }
}

Finder::Finder(const Listen& listen) : m_only(onlyAddress(listen)) {
    avoidProxies();
    m_socket.bind(m_only.value_or(QHostAddress::AnyIPv4));
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::read);
    connect(&m_timer, &QTimer::timeout, this, &Finder::ask);
    m_timer.start(std::chrono::seconds(1));
    ask();
}

QList<Sighting> Finder::rooms() const {
    QList<Sighting> rooms;
    for (const Seen& seen : m_seen)
        rooms << seen.room;
    return rooms;
}

void Finder::ask() {
    ++m_round;
    // The last reaches every room of this computer, also with no network.
    const QList<QHostAddress> places =
        m_only ? QList{*m_only} : broadcastAddresses() << QHostAddress("127.255.255.255");
    for (const QHostAddress& place : places)
        if (m_socket.state() == QAbstractSocket::BoundState)
            m_socket.writeDatagram(QByteArray(questionText).leftJustified(datagramSize), place, usualPort);
    if (m_seen.removeIf([this](const Seen& seen) { return m_round - seen.round > patience; }) > 0 ||
        m_round == patience + 1)
        emit changed();
}

void Finder::read() {
    for (int count = 0; count < mostDatagrams && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram answer = m_socket.receiveDatagram(datagramSize);
        const auto room = decodeSighting(answer.data(), answer.senderAddress());
        if (!room || !(m_only ? *m_only == room->where.address : isNearby(room->where.address)))
            continue;
        const auto known = std::ranges::find_if(m_seen, [&](const Seen& seen) {
            return seen.room.id == room->id || seen.room.where == room->where;
        });
        if (known != m_seen.end() && known->room.id == room->id) {
            known->round = m_round;
        } else if (known != m_seen.end() || m_seen.size() < mostRooms) {
            (known == m_seen.end() ? m_seen.emplace_back() : *known) = Seen{*room, m_round};
            emit changed();
        }
    }
}

} // namespace puntigato::net
