#include "net/host/acceptor.h"

#include "net/protocol/limits.h"
#include "text/problem.h"

namespace puntigato::net {

using namespace std::chrono_literals;

void sendFarewell(Link& link, Failure cause) {
    link.send(encodeNotice(Farewell{cause}));
    link.close();
}

Acceptor::Acceptor(const Room& room, const ListenOption& listen) : m_room(room), m_listen(listen) {
    open(room.port);
    m_responder.emplace(room.publicInfo, port(), listen,
                        [this](const QHostAddress& from) { return acceptsAddress(from); });
    m_pendingCallersTimer.setInterval(100ms);
    connect(&m_pendingCallersTimer, &QTimer::timeout, this, &Acceptor::checkPendingCallers);
    if (!requiredBindAddress(listen)) {
        refreshNetworks();
        connect(&m_networkRefreshTimer, &QTimer::timeout, this, &Acceptor::refreshNetworks);
        m_networkRefreshTimer.start(1s);
    }
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            beginHandshake(socket);
    });
    // Qt stops accepting after an error, such as running out of descriptors.
    connect(&m_server, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(1s, &m_server, &QTcpServer::resumeAccepting); });
}

QList<Endpoint> Acceptor::endpoints() const {
    const auto only = requiredBindAddress(m_listen);
    QList<Endpoint> found;
    for (const QHostAddress& address : only ? QList{*only} : m_networks.ownAddresses())
        found << Endpoint{address, port()};
    return found;
}

void Acceptor::open(quint16 lastPort) {
    avoidProxies();
    m_server.setListenBacklogSize(Room::maxMembers);
    Endpoint wanted = m_listen.value_or(Endpoint{QHostAddress::AnyIPv4, 0});
    wanted.address = requiredBindAddress(m_listen).value_or(wanted.address);
    const quint16 preferred = lastPort != 0 || m_listen ? lastPort : defaultRoomPort;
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

void Acceptor::refreshNetworks() {
    const LocalNetworks before = std::exchange(m_networks, LocalNetworks::ofThisComputer());
    if (before.ownAddresses() != m_networks.ownAddresses())
        emit endpointsChanged();
}

bool Acceptor::acceptsAddress(const QHostAddress& address) const {
    return m_listen || m_networks.isNearby(address);
}

void Acceptor::beginHandshake(QTcpSocket* socket) {
    const QHostAddress address = socket->peerAddress();
    const auto ofAddress = rateLimitOf(address.toString(), addressRate);
    auto* plain = new SocketLink(
        socket, {maxHandshakeBytes, {std::make_shared<TokenBucket>(unverifiedPeerRate), ofAddress}}, this);
    auto* link = new HostLink(plain, m_room.code, this, m_room.classPass);
    if (!ofAddress->charge(costOfConnection)) {
        link->close();
        return;
    }
    if (!acceptsAddress(address)) {
        link->refuseAsNotNearby();
        return;
    }
    dropCallerIfFull();
    m_pendingCallers << PendingCaller{link, plain, address, QDeadlineTimer(handshakeStepTimeout)};
    connect(link, &HostLink::proofArrived, this, [this, link] { handleProof(link); });
    connect(link, &Link::received, this, [this, link](const QByteArray& line) { handleHello(link, line); });
    connect(link, &Link::lost, this, [this, link] { forget(link); });
    if (!m_pendingCallersTimer.isActive())
        m_pendingCallersTimer.start();
}

// If too many callers are pending, this finds the address that has the most, and drops its oldest caller.
void Acceptor::dropCallerIfFull() {
    if (m_pendingCallers.size() < maxPendingCallers)
        return;
    QHash<QHostAddress, int> counts;
    for (const PendingCaller& caller : std::as_const(m_pendingCallers))
        ++counts[caller.address];
    HostLink* linkToDrop = std::ranges::max_element(m_pendingCallers, {}, [&](const PendingCaller& each) {
                               return counts[each.address];
                           })->link;
    linkToDrop->close();
    forget(linkToDrop);
}

Acceptor::PendingCaller& Acceptor::callerWithLink(const HostLink* link) {
    return *std::ranges::find(m_pendingCallers, link, &PendingCaller::link);
}

// A caller with the right code waits as long as one with a wrong code; otherwise the delay would tell a
// guesser whether the code is right. A member of the room need not wait, since it is known to have the code.
void Acceptor::handleProof(const HostLink* link) {
    PendingCaller& caller = callerWithLink(link);
    caller.stage = PendingCaller::Stage::AwaitsCodeCheck;
    if (mayCheckCodeFrom(caller.address) || std::ranges::any_of(m_room.members, [link](const Member& member) {
            return link->isMember(member.key);
        }))
        admitIfCodeIsRight(caller);
}

bool Acceptor::mayCheckCodeFrom(const QHostAddress& address) const {
    return m_nextCodeCheckTime.hasExpired() && m_wrongCodes.value(address).next.hasExpired();
}

void Acceptor::admitIfCodeIsRight(PendingCaller& caller) {
    if (caller.link->admitIfCodeIsRight()) {
        caller.stage = PendingCaller::Stage::AwaitsHello;
        caller.deadline = QDeadlineTimer(handshakeStepTimeout);
        emit opened(caller.link);
    } else {
        noteWrongCode(caller.address);
        forget(caller.link);
    }
}

void Acceptor::handleHello(HostLink* link, const QByteArray& line) {
    const PendingCaller caller = callerWithLink(link);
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
    caller.socket->setLimits(
        {encryptedLineSize(maxResultsMessageBytes),
         {rateLimitOf("key " + hello->key, guestRate), rateLimitOf(caller.address.toString(), addressRate)}});
    emit admitted(link, *hello, caller.address);
}

void Acceptor::checkPendingCallers() {
    for (const PendingCaller& caller : QList(m_pendingCallers)) {
        if (caller.stage == PendingCaller::Stage::AwaitsCodeCheck) {
            if (mayCheckCodeFrom(caller.address))
                admitIfCodeIsRight(callerWithLink(caller.link));
        } else if (caller.deadline.hasExpired()) {
            caller.link->close();
            forget(caller.link);
        }
    }
    if (m_pendingCallers.isEmpty())
        m_pendingCallersTimer.stop();
}

void Acceptor::noteWrongCode(const QHostAddress& address) {
    constexpr int maxAddresses = 4096;
    if (m_wrongCodes.size() >= maxAddresses)
        m_wrongCodes.clear();
    WrongCodes& wrongCodes = m_wrongCodes[address];
    if (++wrongCodes.count >= wrongCodesBeforeDelay)
        wrongCodes.next.setRemainingTime(1s);
    m_nextCodeCheckTime.setRemainingTime(100ms);
}

std::shared_ptr<TokenBucket> Acceptor::rateLimitOf(const QString& peer, TokenBucket::Rate rate) {
    if (const auto known = m_rateLimits.value(peer))
        return known;
    m_rateLimits.removeIf([](const auto& entry) { return entry->use_count() == 1 && (*entry)->isFull(); });
    return m_rateLimits[peer] = std::make_shared<TokenBucket>(rate);
}

void Acceptor::forget(const HostLink* link) {
    link->disconnect(this);
    m_pendingCallers.removeIf([link](const PendingCaller& caller) { return caller.link == link; });
}

} // namespace puntigato::net
