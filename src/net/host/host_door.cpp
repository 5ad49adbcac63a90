// The part of `Host` that decides who may enter a room and as which member, and what is kept of those who
// leave.
#include "net/host/host.h"

namespace puntigato::net {

void Host::sendTeacherProof(Link* link) const {
    if (m_key)
        link->send(encodeNotice(TeacherProof{
            m_key->publicKey(), m_key->sign(crypto::SignaturePurpose::Room, link->fingerprint())}));
}

void Host::admit(Link* link, const Hello& hello, const QHostAddress& address) {
    auto number = returningMember(hello);
    if (const auto failure = number ? std::nullopt : reasonToRefuse(hello)) {
        sendFarewell(*link, *failure);
        return;
    }
    if (!number) {
        number = numberForNewcomer();
        m_room.members.insert(*number, {*number, hello.key, {}, hello.name});
    }
    Member& member = m_room.members[*number];
    member.instanceId = hello.instanceId;
    member.roomOpeningsMissed = 0;
    HostedGame* game = onlyGame();
    if (const auto seat = game ? game->freeSeat() : std::nullopt;
        seat && hello.role == Participation::Player &&
        seatsOf(member, game->currentMatch().setup).isEmpty()) {
        member.people = {member.ownPlayerId()};
        saveAndNotify(); // Save the member first, so that a saved seat never names an unknown member.
        game->seat(*seat, member.ownPlayerId(), hello.name, hello.colour);
    }
    connectMember(*number, link, address);
}

// A class's room reuses free member numbers, so that the numbers do not keep growing as computers come and
// go.
int Host::numberForNewcomer() {
    for (int number = 1; m_room.isClass() && number <= m_room.highestMemberNumber; ++number)
        if (!m_room.members.contains(number))
            return number;
    return ++m_room.highestMemberNumber;
}

// Several members can have the same key, since one account may run several copies of the program and a lab's
// computers may be clones. So the tests below are tried in order, and the first match wins.
std::optional<int> Host::returningMember(const Hello& hello) const {
    const HostedGame* game = onlyGame();
    const bool plays = hello.role == Participation::Player;
    const std::array<std::function<bool(const Member&)>, 4> tests{
        [&](const Member& member) { return member.instanceId == hello.instanceId; },
        [&](const Member& member) {
            return game && plays && !member.people.isEmpty() && member.name == hello.name &&
                   !hello.name.isDefault();
        },
        [&](const Member& member) {
            return !isConnected(member.number) && (!game || plays != member.people.isEmpty());
        },
        [&](const Member& member) { return game && plays && !member.people.isEmpty() && !game->freeSeat(); }};
    for (const auto& test : tests)
        for (const Member& member : m_room.members)
            if (member.key == hello.key && test(member))
                return member.number;
    return std::nullopt;
}

/// If the room has `Room::maxMembers` members, this makes space by forgetting one who is not connected and
/// has no seat.
std::optional<Failure> Host::reasonToRefuse(const Hello& hello) {
    if (m_room.banned.contains(hello.key))
        return Failure::Removed;
    if (m_room.isLocked)
        return Failure::Locked;
    if (onlyGame() && hello.role == Participation::Player && !onlyGame()->freeSeat())
        return Failure::Full;
    if (m_room.members.size() < Room::maxMembers)
        return std::nullopt;
    const auto gone = std::ranges::find_if(m_room.members, [this](const Member& member) {
        return member.people.isEmpty() && !isConnected(member.number);
    });
    if (gone == m_room.members.end())
        return Failure::Full;
    m_room.members.erase(gone);
    return std::nullopt;
}

void Host::connectMember(int member, Link* link, const QHostAddress& address) {
    if (m_connections.contains(member))
        sendFarewell(*m_connections[member].link, Failure::Replaced);
    link->setParent(this);
    m_connections.insert(member, {link, address});
    m_departedMembers.remove(member);
    connect(link, &Link::received, this,
            [this, member](const QByteArray& line) { handleLine(member, line); });
    connect(link, &Link::lost, this, [this, member] { disconnectMember(member); });
    saveAndNotify();
    sendUpdates(member);
    for (const QByteArray& line : std::as_const(m_lastBroadcasts))
        link->send(line);
    emit memberConnected(member);
}

// A player who leaves a game that has begun keeps their seat, so that they can come back. Any other guest is
// forgotten.
void Host::leave(int member) {
    disconnectMember(member);
    const HostedGame* game = onlyGame();
    if (member != self &&
        (!game || game->currentMatch().isUntouched() || m_room.members[member].people.isEmpty()))
        forgetMember(member);
    else
        m_departedMembers << member;
}

void Host::forgetMember(int member) {
    const Member gone = m_room.members.take(member);
    if (HostedGame* game = onlyGame())
        game->vacate(gone.ownPlayerId());
    saveAndNotify();
}

} // namespace puntigato::net
