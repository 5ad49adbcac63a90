// The part of `Host` that tells each member about the room and about its table.
#include "net/host/host.h"

namespace puntigato::net {

void Host::sendGameChange(int table) {
    // The members who were at this table get the game first, since they must see its end before they are sent
    // to another table.
    const HostedGame& game = m_games.at(table);
    QList<int> atTable;
    for (const auto& [member, connection] : m_connections.asKeyValueRange()) {
        if (connection.table == table) {
            sendGameUpdate(connection, m_room.members[member], game);
            atTable << member;
        }
    }
    // A change can send a shared computer to another table. That concerns its rivals at both tables too.
    const auto changesTable = [this](const Player& player) {
        const Member* owner = memberOfPlayer(player.person);
        return owner && isConnected(owner->number) && m_connections[owner->number].table != tableOf(*owner);
    };
    const bool concernsAll = std::ranges::any_of(game.currentMatch().setup.players, changesTable);
    for (const int member : concernsAll ? m_connections.keys() : atTable)
        sendUpdates(member);
    emit gameChanged(table);
}

void Host::sendUpdatesToAllMembers() {
    for (const int member : m_connections.keys())
        sendUpdates(member);
}

void Host::sendUpdates(int member) {
    Connection& connection = m_connections[member];
    const Member& who = m_room.members[member];
    const auto table = connection.table = tableOf(who);
    const HostedGame* game = table ? gameAt(*table) : nullptr;
    if (const RoomStatus status = statusFor(who, game); std::exchange(connection.status, status) != status)
        connection.link->send(encodeNotice(status));
    if (game)
        sendGameUpdate(connection, who, *game);
    else
        connection.game.clear();
}

RoomStatus Host::statusFor(const Member& member, const HostedGame* game) const {
    using enum SeatStatus::Presence;
    RoomStatus status{.room = m_room.publicInfo.id,
                      .title = m_room.title,
                      .number = member.number,
                      .isClass = m_room.isClass(),
                      .isPaused = m_isPaused,
                      .pupils = m_room.isClass() ? member.people : QStringList(),
                      .serial = member.serial};
    if (!game || !game->confirmedMatch())
        return status;
    status.pendingConsent = game->pendingConsentFor(member);
    for (const Player& player : game->confirmedMatch()->setup.players) {
        const Member* owner = memberOfPlayer(player.person);
        const auto ofPerson = [&] {
            if (player.person.isEmpty())
                return Free;
            if (owner && owner->number == member.number)
                return Yours;
            const auto table = owner && isConnected(owner->number) ? tableOf(*owner) : std::nullopt;
            if (!table)
                return Away;
            return gameAt(*table) == game || game->confirmedMatch()->position().isOver() ? Here
                                                                                         : AtAnotherTable;
        };
        status.seats << SeatStatus{player.name, player.colour, player.isMachine() ? Machine : ofPerson()};
    }
    return status;
}

void Host::sendGameUpdate(Connection& connection, const Member& member, const HostedGame& game) {
    const Match* match = game.confirmedMatch();
    if (!match || (match->isUntouched() && std::ranges::any_of(match->setup.players, isSeatFree)))
        return;
    const QList<Seat> seats = seatsOf(member, match->setup);
    const int behind = connection.game == match->header.id && connection.seats == seats
                           ? game.revision() - connection.revision
                           : -1;
    if (behind == 1 && !game.lastMoves().isEmpty()) {
        for (const Play& play : game.lastMoves())
            connection.link->send(encodeNotice(play));
    } else if (behind != 0) {
        Match shown = *match;
        for (Seat seat = 0; seat < shown.setup.seats(); ++seat)
            if (!seats.contains(seat))
                shown.setup.players[seat].person.clear();
        connection.link->send(encodeNotice(GameSnapshot{shown}));
    }
    connection.game = match->header.id;
    connection.revision = game.revision();
    connection.seats = seats;
}

} // namespace puntigato::net
