#include "monkey/neighbour.h"

#include "school/report/syllabus.h"

namespace puntigato::test {

net::Room Neighbour::open(const SchoolClass& group) {
    m_station.reset();
    keep(m_home.emplace(), group);
    Station& station = m_station.emplace(*m_home);
    if (oneIn(4))
        station.open(setupOf(m_random.pick(allGames), {"<i>Vecina:rojo"}), 1, {});
    else
        station.rooms.openClass();
    m_code = station.host().room().code;
    return station.host().room();
}

void Neighbour::join(const net::Room& room) {
    m_station.reset();
    Station& station = m_station.emplace(m_home.emplace());
    station.rooms.join({ownLoopback().address, room.port}, helloOf(*m_home, room.code, "<i>Vecina"));
    m_code = room.code;
}

bool Neighbour::isIn(const net::Room& room) const {
    return m_code == room.code && (!m_station || m_station->rooms.role());
}

std::optional<net::Room> Neighbour::hostedRoom() const {
    const net::RoomRole* role = m_station ? m_station->rooms.role() : nullptr;
    return role && role->isHost() ? std::optional(m_station->host().room()) : std::nullopt;
}

QString Neighbour::act() {
    if (m_home && !m_station) {
        m_station.emplace(*m_home).rooms.resume({});
        return "comes back";
    }
    if (!m_station || !m_station->rooms.role())
        return {};
    net::Rooms& rooms = m_station->rooms;
    if (oneIn(rooms.role()->isHost() ? 60 : 30)) {
        rooms.leave();
        return "leaves";
    }
    if (oneIn(30)) {
        m_station.reset();
        return "dies";
    }
    if (const auto* teacher = rooms.role<net::TeacherRole>())
        return teach(teacher->room());
    auto* pupil = rooms.role<net::PupilRole>();
    const QString deed = pupil ? attend(pupil->room()) : QString();
    return deed.isEmpty() ? play() : deed;
}

// Does one of a teacher's actions. A pause or a vote is ended soon, since little else can happen while it
// lasts.
QString Neighbour::teach(net::ClassHost& room) {
    const QList<int> members = room.host().room().members.keys();
    if (room.host().isPaused() && !oneIn(3)) {
        room.host().setPaused(false);
        return "lifts the pause";
    }
    if (room.poll().position() && !oneIn(3)) {
        room.poll().close();
        return "closes a vote";
    }
    if (members.isEmpty())
        return {};
    switch (m_random.below(8)) {
    case 0: room.host().setPaused(true); return "pauses";
    case 1: room.poll().open(Match(twoPeople(m_random.pick(allGames)), 0)); return "opens a vote";
    case 2: {
        const QString pupil = m_random.pick(room.group().pupils).id;
        return problemOf([&] { room.movePupil(pupil, m_random.pick(members)); }).isEmpty() ? "moves a pupil"
                                                                                           : "";
    }
    case 3:
    case 4: return dealRound(room);
    case 5:
        m_station->classes.change([this](SchoolClass& group) { group.setBarred(Help::Hint, !oneIn(3)); });
        return "bars or allows hints";
    case 6:
        m_station->classes.change([this](SchoolClass& group) {
            if (const auto session = ClassSession::numbered(m_random.below(8)))
                setSession(group, *session);
            else
                setOwnPace(group, m_station->classes.folder());
        });
        return "sets a session";
    default: return {};
    }
}

/// Starts the first round of a new tournament, with the two pupils of its first table moved to connected
/// computers.
QString Neighbour::dealRound(net::ClassHost& room) {
    if (room.group().pupils.size() < Tournament::entrantCounts.min)
        return {};
    net::Host& host = room.host();
    const Tournament tournament = tournamentOf(room.group(), Tournament::System::Swiss, 2, m_random);
    m_station->classes.folder().saveTournament(tournament);
    for (const int table : host.tables())
        host.clear(table);
    QList<int> members = host.room().members.keys();
    members.removeIf([&](int member) { return !host.isConnected(member); });
    if (members.isEmpty())
        return {};
    const Pairing& first = tournament.rounds.last().pairings.first();
    const int turn = m_random.below(static_cast<int>(members.size()));
    problemOf([&] { // Either computer may be full.
        room.movePupil(first.first, members[turn]);
        room.movePupil(first.second, members[(turn + 1) % members.size()]);
    });
    return problemOf([&] { room.tournaments().startRound(tournament.id); }).isEmpty() &&
                   !host.tables().isEmpty()
               ? "deals a round"
               : "";
}

QString Neighbour::attend(net::ClassGuest& pupil) {
    if (pupil.hasClass() && m_station->status().pupils.isEmpty() && !m_station->group().pupils.isEmpty() &&
        oneIn(3)) {
        pupil.sit({m_random.pick(m_station->group().pupils).id});
        return "sits down";
    }
    if (pupil.positionBeingVotedOn() && !pupil.vote()) {
        pupil.vote(m_random.pick(pupil.positionBeingVotedOn()->position().legalMoves()));
        return "votes";
    }
    if (!oneIn(8))
        return {};
    pupil.show({Match(twoPeople(m_random.pick(allGames)), 0)});
    return "shows a board";
}

QString Neighbour::play() {
    if (!m_station->isAtTable())
        return {};
    Referee& referee = m_station->referee();
    if (const auto& offer = m_station->status().pendingConsent;
        offer && offer->stage == net::PendingConsent::Stage::Yours) {
        m_station->mirror().answer(!oneIn(3));
        return "answers an offer";
    }
    if (oneIn(referee.position()->isOver() ? 2 : 12)) {
        referee.position()->isOver() ? referee.rematch() : referee.undo();
        return "makes an offer";
    }
    if (oneIn(40) && referee.resign())
        return "resigns";
    return referee.awaitsPerson() && referee.submit(m_random.pick(referee.position()->legalMoves())) ? "moves"
                                                                                                     : "";
}

} // namespace puntigato::test
