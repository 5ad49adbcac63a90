#include "net/host/acceptor.h"

#include "net/protocol/limits.h"
#include "text/problem.h"

namespace puntigato::net {

using namespace std::chrono_literals;

void sendFarewell(Link& link, Failure cause) {
    link.send(encodeNotice(Farewell{cause}));
    link.close();
}

Acceptor::Acceptor(const Room& room, const Listen& listen) : m_room(room), m_listen(listen) {
    open(room.port);
    m_responder.emplace(room.sign, port(), listen, [this](const QHostAddress& from) { return serves(from); });
    m_waitTimer.setInterval(100ms);
    connect(&m_waitTimer, &QTimer::timeout, this, &Acceptor::serveWaiting);
    if (!onlyAddress(listen)) {
        followNetworks();
        connect(&m_networksTimer, &QTimer::timeout, this, &Acceptor::followNetworks);
        m_networksTimer.start(1s);
    }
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
    for (const QHostAddress& address : only ? QList{*only} : m_networks.ownAddresses())
        found << Endpoint{address, port()};
    return found;
}

void Acceptor::open(quint16 lastPort) {
    avoidProxies();
    m_server.setListenBacklogSize(Room::mostMembers);
    Endpoint wanted = m_listen.value_or(Endpoint{QHostAddress::AnyIPv4, 0});
    wanted.address = onlyAddress(m_listen).value_or(wanted.address);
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

void Acceptor::followNetworks() {
    const Networks before = std::exchange(m_networks, Networks::ofThisComputer());
    if (before.ownAddresses() != m_networks.ownAddresses())
        emit endpointsChanged();
}

bool Acceptor::serves(const QHostAddress& address) const {
    return m_listen || m_networks.isNearby(address);
}

void Acceptor::greet(QTcpSocket* socket) {
    const QHostAddress address = socket->peerAddress();
    const auto ofAddress = creditOf(address.toString(), rateOfAddress);
    auto* plain = new SocketLink(
        socket, {longestHandshake, {std::make_shared<Credit>(rateOfStranger), ofAddress}}, this);
    auto* link = new HostLink(plain, m_room.code, this, m_room.classPass);
    if (!ofAddress->charge(costOfCall)) {
        link->close();
        return;
    }
    if (!serves(address)) {
        link->refuseAsDistant();
        return;
    }
    dropStrangerIfFull();
    m_strangers << Stranger{link, plain, address, QDeadlineTimer(timeToGreet)};
    connect(link, &HostLink::proofArrived, this, [this, link] { hearProof(link); });
    connect(link, &Link::received, this, [this, link](const QByteArray& line) { hearGreeting(link, line); });
    connect(link, &Link::lost, this, [this, link] { forget(link); });
    if (!m_waitTimer.isActive())
        m_waitTimer.start();
}

// Drops the oldest stranger of the address that has the most.
void Acceptor::dropStrangerIfFull() {
    if (m_strangers.size() < mostStrangers)
        return;
    QHash<QHostAddress, int> counts;
    for (const Stranger& stranger : std::as_const(m_strangers))
        ++counts[stranger.address];
    HostLink* crowding = std::ranges::max_element(m_strangers, {}, [&](const Stranger& each) {
                             return counts[each.address];
                         })->link;
    crowding->close();
    forget(crowding);
}

Acceptor::Stranger& Acceptor::strangerAt(const HostLink* link) {
    return *std::ranges::find(m_strangers, link, &Stranger::link);
}

// A right code must wait just as a wrong one does, or the delay would reveal which it is. A member of the
// room need not wait, since it is known to have the code.
void Acceptor::hearProof(const HostLink* link) {
    Stranger& stranger = strangerAt(link);
    stranger.stage = Stranger::Stage::AwaitsVerdict;
    if (mayGuess(stranger.address) || std::ranges::any_of(m_room.members, [link](const Member& member) {
            return link->isMember(member.key);
        }))
        judge(stranger);
}

bool Acceptor::mayGuess(const QHostAddress& address) const {
    return m_nextGuess.hasExpired() && m_guessers.value(address).next.hasExpired();
}

void Acceptor::judge(Stranger& stranger) {
    if (stranger.link->judge()) {
        stranger.stage = Stranger::Stage::Greeting;
        stranger.deadline = QDeadlineTimer(timeToGreet);
        emit opened(stranger.link);
    } else {
        noteMiss(stranger.address);
        forget(stranger.link);
    }
}

void Acceptor::hearGreeting(HostLink* link, const QByteArray& line) {
    const Stranger stranger = strangerAt(link);
    forget(link);
    std::optional<Request> request;
    try {
        request = decodeRequest(line);
    } catch (const Problem&) {
        link->close();
        return;
    }
    const Hello* hello = request ? std::get_if<Hello>(&*request) : nullptr;
    if (!hello) {
        link->close();
        return;
    }
    stranger.socket->allow(
        {lineFor(longestResults),
         {creditOf("key " + hello->key, rateOfGuest), creditOf(stranger.address.toString(), rateOfAddress)}});
    emit admitted(link, *hello, stranger.address);
}

void Acceptor::serveWaiting() {
    for (const Stranger& stranger : QList(m_strangers)) {
        if (stranger.stage == Stranger::Stage::AwaitsVerdict) {
            if (mayGuess(stranger.address))
                judge(strangerAt(stranger.link));
        } else if (stranger.deadline.hasExpired()) {
            stranger.link->close();
            forget(stranger.link);
        }
    }
    if (m_strangers.isEmpty())
        m_waitTimer.stop();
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

std::shared_ptr<Credit> Acceptor::creditOf(const QString& peer, Credit::Rate rate) {
    if (const auto known = m_credits.value(peer))
        return known;
    m_credits.removeIf([](const auto& entry) { return entry->use_count() == 1 && (*entry)->isFull(); });
    return m_credits[peer] = std::make_shared<Credit>(rate);
}

void Acceptor::forget(const HostLink* link) {
    link->disconnect(this);
    m_strangers.removeIf([link](const Stranger& stranger) { return stranger.link == link; });
}

} // namespace puntigato::net
