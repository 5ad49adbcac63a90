#include "net/guest/dialler.h"

#include "net/wire/secure_link.h"
#include "net/wire/socket_link.h"

namespace puntigato::net {

Link* Dialler::dial(const Hello& hello, QObject* parent) {
    const QList<Endpoint> addresses = addressesToDial();
    if (addresses.isEmpty() || !m_proofRateLimit.charge(0))
        return nullptr;
    m_lastDialled = addresses[m_attemptCount++ % addresses.size()];
    auto* plain =
        SocketLink::dial(m_lastDialled, m_listen,
                         {maxHandshakeBytes, {std::make_shared<TokenBucket>(unverifiedPeerRate)}}, parent);
    auto* link = new GuestLink(plain, hello.code, hello.key, parent,
                               hello.teacher ? SecretKind::ClassPass : SecretKind::Code);
    connect(link, &GuestLink::proofSent, this, [this] { m_proofRateLimit.charge(costOfProof); });
    connect(link, &GuestLink::opened, this, [this, plain] {
        plain->setLimits({encryptedLineSize(maxClassMessageBytes), {m_hostRateLimit}});
    });
    return link;
}

void Dialler::noteAdmitted(const QString& roomId) {
    m_room = {m_lastDialled, roomId};
    m_impostorAnswers.clear();
    m_proofRateLimit = TokenBucket(proofRate);
    stopSearching();
}

void Dialler::noteLost() {
    if (!m_finder && !m_room.id.isEmpty())
        connect(&m_finder.emplace(m_listen), &RoomFinder::changed, this, &Dialler::checkIfRoomMoved);
}

void Dialler::noteImpostor() {
    m_impostorAnswers << m_lastDialled.text();
}

bool Dialler::hasGivenUp() const {
    return m_impostorAnswers.size() >= maxImpostorAnswers ||
           (addressesToDial().isEmpty() && (!m_finder || m_finder->hasSearchedLongEnough()));
}

// The room's last known address stays in the list even if the room is found elsewhere, since anyone can
// answer a search with the room's id.
QList<Endpoint> Dialler::addressesToDial() const {
    QList<Endpoint> addresses;
    for (const DiscoveredRoom& seen : m_finder ? m_finder->roomsAtAllAddresses() : QList<DiscoveredRoom>())
        if (seen.publicInfo.id == m_room.id && seen.where != m_room.where)
            addresses << seen.where;
    addresses << m_room.where;
    addresses.removeIf([this](const Endpoint& address) {
        return m_impostorAnswers.count(address.text()) >= maxImpostorAnswersPerAddress;
    });
    return addresses;
}

void Dialler::checkIfRoomMoved() {
    const QList<DiscoveredRoom> seen = m_finder ? m_finder->roomsAtAllAddresses() : QList<DiscoveredRoom>();
    const bool isWhereDialled = std::ranges::any_of(seen, [this](const DiscoveredRoom& each) {
        return each.publicInfo.id == m_room.id && each.where == m_lastDialled;
    });
    if (!isWhereDialled && addressesToDial().value(0, m_room.where) != m_room.where) {
        m_attemptCount = 0;
        emit roomMoved();
    }
}

} // namespace puntigato::net
