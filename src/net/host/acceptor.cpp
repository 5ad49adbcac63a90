#include "net/host/acceptor.h"

#include "text/problem.h"

namespace puntigato::net {

using namespace std::chrono_literals;

void sendOff(Link& link, Failure cause) {
    link.send(encodeNotice(Farewell{cause}));
    link.close();
}

Acceptor::Acceptor(const Room& room, const Listen& listen) : m_room(room), m_listen(listen) {
    open(room.port);
    m_responder.emplace(room.title, port(), listen);
    m_timer.setInterval(100ms);
    connect(&m_timer, &QTimer::timeout, this, &Acceptor::judge);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            greet(socket);
    });
    // Qt stops accepting after an error, such as running out of descriptors.
    connect(&m_server, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(1s, &m_server, &QTcpServer::resumeAccepting); });
}

QList<Endpoint> Acceptor::endpoints() const {
    const auto only = onlyAddress(m_listen);
    QList<Endpoint> found;
    for (const QHostAddress& address : only ? QList{*only} : ownAddresses())
        found << Endpoint{address, port()};
    return found;
}

void Acceptor::open(quint16 lastPort) {
    avoidProxies();
    m_server.setListenBacklogSize(Room::mostMembers);
    const Endpoint wanted = m_listen.value_or(Endpoint{QHostAddress::AnyIPv4, 0});
    const quint16 preferred = lastPort != 0 || m_listen ? lastPort : usualPort;
    if ((wanted.port == 0 && m_server.listen(wanted.address, preferred)) ||
        m_server.listen(wanted.address, wanted.port))
        return;
    switch (m_server.serverError()) {
    case QAbstractSocket::AddressInUseError:
        throw Problem(tr("Otro programa, u otra sala, ya usa %1.").arg(wanted.text()));
    case QAbstractSocket::SocketAddressNotAvailableError:
        throw Problem(tr("%1 no es una dirección de esta computadora.").arg(wanted.address.toString()));
    default: throw Problem(tr("El sistema no deja abrir una sala en %1.").arg(wanted.text()));
    }
}

void Acceptor::greet(QTcpSocket* socket) {
    const QHostAddress address = socket->peerAddress();
    auto* link = new SocketLink(socket, forStrangers, this);
    if (!m_listen && !isNearby(address))
        return sendOff(*link, Failure::NotNearby);
    if (m_strangers.size() >= mostStrangers) { // Whoever crowds the door makes room.
        QHash<QHostAddress, int> counts;
        for (const Stranger& stranger : std::as_const(m_strangers))
            ++counts[stranger.address];
        const auto crowding = std::ranges::max_element(
            m_strangers, {}, [&](const Stranger& each) { return counts[each.address]; });
        crowding->link->close();
        m_strangers.erase(crowding);
    }
    m_strangers << Stranger{link, address, QDeadlineTimer(timeToGreet)};
    connect(link, &Link::received, this, [this, link](const QByteArray& line) { hear(link, line); });
    connect(link, &Link::lost, this, [this, link] { forget(link); });
    if (!m_timer.isActive())
        m_timer.start();
}

void Acceptor::hear(SocketLink* link, const QByteArray& line) {
    Stranger& stranger = *std::ranges::find(m_strangers, link, &Stranger::link);
    try {
        if (const auto request = decodeRequest(line);
            request && !stranger.hello && std::holds_alternative<Hello>(*request)) {
            stranger.hello = std::get<Hello>(*request);
            return judge();
        }
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): it is dropped, like anything but a greeting.
    }
    link->close();
    forget(link);
}

// A right code waits like a wrong one, or the delay would tell them apart. A member's key is proof enough.
void Acceptor::judge() {
    for (const auto& [link, address, deadline, hello] : QList(m_strangers)) {
        const bool isKnown = hello && std::ranges::count(m_room.members, hello->key, &Member::key) > 0;
        if (hello ? !isKnown && !(m_nextGuess.hasExpired() && m_guessers.value(address).next.hasExpired())
                  : !deadline.hasExpired())
            continue;
        forget(link);
        if (!hello) {
            link->close();
        } else if (hello->version != protocolVersion) {
            sendOff(*link, Failure::OtherVersion);
        } else if (hello->code != m_room.code) {
            noteMiss(address);
            sendOff(*link, Failure::WrongCode);
        } else {
            link->allow(forGuests);
            emit admitted(link, *hello);
        }
    }
    if (m_strangers.isEmpty())
        m_timer.stop();
}

void Acceptor::noteMiss(const QHostAddress& address) {
    constexpr int mostGuessers = 4096;
    if (m_guessers.size() >= mostGuessers)
        m_guessers.clear();
    Guesser& guesser = m_guessers[address];
    if (++guesser.misses >= freeGuesses)
        guesser.next.setRemainingTime(1s);
    m_nextGuess.setRemainingTime(100ms);
}

void Acceptor::forget(const SocketLink* link) {
    link->disconnect(this);
    m_strangers.removeIf([link](const Stranger& stranger) { return stranger.link == link; });
}

} // namespace puntigato::net
