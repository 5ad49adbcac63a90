#include "net/host/host.h"

#include "net/protocol/limits.h"
#include "play/entropy.h"
#include "school/tournament/shifts.h"
#include "storage/formats/json_document.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"

namespace puntigato::net {

Match makeFirstGameOfRoom(Setup setup, int guests, const std::set<Help>& barred, Random random) {
    checkSeatCount(setup.game, setup.seats() + guests);
    for (const Seat seat : setup.humanSeats())
        setup.players[seat].person = Member{Host::self}.ownPlayerId();
    for (int guest = 0; guest < guests; ++guest)
        setup.players << Player{Name(Name::Default::Person), firstFreeSwatch(coloursOf(setup.players)),
                                std::nullopt};
    setup.clock.reset();
    Referee referee(std::move(random));
    const Referee::Pause pause(referee);
    referee.setBarred(barred);
    referee.start(withDefaultNames(setup));
    return referee.match();
}

Host::Host(RoomFolder folder, Random random, MachinePace pace)
    : m_folder(std::move(folder)), m_room(m_folder.room()), m_random(std::move(random)), m_pace(pace) {
    m_room.isLive = true;
    if (!json::isId(m_room.publicInfo.id))
        m_room.publicInfo.id = randomId();
    if (!m_room.isClass() && !m_folder.games().isEmpty())
        m_room.publicInfo.game = m_folder.games().first().setup.game;
    if (!m_room.isClass())
        m_room.members.insert(self, {.number = self, .people = {Member{self}.ownPlayerId()}});
    m_notifyTimer.setSingleShot(true);
    connect(&m_notifyTimer, &QTimer::timeout, this, [this] {
        sendUpdatesToAllMembers();
        emit changed();
    });
    connect(m_writes.get(), &WriteQueueClient::writeErrorChanged, this, &Host::changed);
    for (const auto& [table, match] : m_folder.games().asKeyValueRange())
        startGame(table, match);
    saveAndNotify();
    // Free any seat whose member is unknown. That happens if the program was killed between saving the room
    // and saving the game.
    if (HostedGame* game = onlyGame())
        for (const Player& player : QList(game->currentMatch().setup.players))
            if (!player.person.isEmpty() && !memberOfPlayer(player.person))
                game->vacate(player.person);
}

Host::~Host() = default;

void Host::makeClassRoom(const SchoolClass& group, const crypto::SecretKey& key) {
    m_room.publicInfo.id = group.roomId();
    m_room.classPass = group.roomPass;
    m_key = key;
}

// The room's file is written before this returns, so no guest can join a room that is not saved.
void Host::listen(const ListenOption& where) {
    m_acceptor.emplace(m_room, where);
    connect(&*m_acceptor, &Acceptor::opened, this, &Host::sendTeacherProof);
    connect(&*m_acceptor, &Acceptor::admitted, this, &Host::admit);
    connect(&*m_acceptor, &Acceptor::endpointsChanged, this, &Host::changed);
    m_room.port = m_acceptor->port();
    if (const QString path = m_folder.roomFile().path(); !m_writes->writeNow(path, saveRoomJob()))
        throw Problem(m_writes->writeErrorOf(path));
}

std::unique_ptr<Guest> Host::ownGuest() {
    return std::make_unique<Guest>(Hello{.key = "host", .instanceId = "host"}, [this](QObject* guest) {
        const auto [hostEnd, guestEnd] = makePipe(this, guest);
        connectMember(self, hostEnd, QHostAddress::LocalHost);
        return guestEnd;
    });
}

bool Host::havePlayersLeft() const {
    return std::ranges::all_of(m_room.members, [this](const Member& member) {
        return member.number == self || m_departedMembers.contains(member.number) ||
               (member.people.isEmpty() && !isConnected(member.number));
    });
}

const Member* Host::memberOfPlayer(const QString& person) const {
    const auto found = m_room.members.constFind(m_memberOfPlayer.value(person, -1));
    return found == m_room.members.cend() ? nullptr : &*found;
}

QList<int> Host::tables() const {
    QList<int> numbers;
    for (const auto& [table, game] : m_games)
        numbers << table;
    return numbers;
}

const HostedGame* Host::gameAt(int table) const {
    const auto found = m_games.find(table);
    return found == m_games.end() ? nullptr : &found->second;
}

std::optional<int> Host::tableOf(const Member& member) const {
    if (onlyGame())
        return onlyTable;
    const QList<int> own = tablesOf(member);
    if (own.isEmpty())
        return std::nullopt;
    // If this computer's pupils are at different tables, they take turns. A game under way comes first, then
    // the games not yet begun, in the order of their shifts, and finished games come last. A game is under
    // way once both players have moved, so that a rival who starts early does not change the order. The
    // order is the same for every computer, so no two computers can wait for each other.
    return std::ranges::min(own, {}, [this](int table) {
        const Match* match = gameAt(table)->confirmedMatch();
        if (match && match->position().isOver())
            return std::tuple(2, 0, -table);
        const bool isUnderWay = match && match->record.size() - match->record.compulsoryMoveCount() >= 2;
        return std::tuple(isUnderWay ? 0 : 1, m_shiftOfTable.value(table), table);
    });
}

bool Host::hasUnfinishedGame() const {
    return std::ranges::any_of(m_games, [](const auto& entry) {
        return !entry.second.currentMatch().position().isOver() && !entry.second.currentMatch().isUntouched();
    });
}

void Host::startGame(int table, const Match& match) {
    m_games.erase(table);
    m_tableOfPlayer.removeIf([table](const auto& entry) { return entry.value() == table; });
    HostedGame& game = m_games
                           .try_emplace(table, match, m_folder.tableFile(table), *m_writes,
                                        Random(m_random.below(std::numeric_limits<int>::max())), m_pace)
                           .first->second;
    game.setPaused(m_isPaused);
    for (const Player& player : match.setup.players)
        m_tableOfPlayer.insert(player.person, table);
    connect(&game, &HostedGame::changed, this, [this, table] { sendGameChange(table); });
    saveAndNotify();
}

void Host::clear(int table) {
    m_games.erase(table);
    m_tableOfPlayer.removeIf([table](const auto& entry) { return entry.value() == table; });
    const QString path = m_folder.tableFile(table).path();
    m_writes->enqueue(path, {[path] { eraseWithCopies(path); }});
    saveAndNotify();
}

void Host::setLocked(bool locked) {
    m_room.isLocked = locked;
    saveAndNotify();
}

void Host::setPaused(bool paused) {
    m_isPaused = paused;
    for (auto& [table, game] : m_games)
        game.setPaused(paused);
    saveAndNotify();
}

void Host::remove(int member) {
    if (member == self || !m_room.members.contains(member))
        return;
    m_room.banned << m_room.members[member].key;
    if (m_connections.contains(member))
        sendFarewell(*m_connections.take(member).link, Failure::Removed);
    forgetMember(member);
}

void Host::setPeople(int member, const QStringList& people, std::optional<int> serial) {
    if (!m_room.members.contains(member))
        return;
    for (const QString& person : people)
        if (const Member* other = memberOfPlayer(person))
            m_room.members[other->number].people.removeAll(person);
    m_room.members[member].people = people;
    m_room.members[member].serial = serial.value_or(m_room.members[member].serial);
    saveAndNotify();
}

void Host::broadcast(const Notice& notice) {
    const QByteArray line = encodeNotice(notice);
    if (line.size() > maxClassMessageBytes)
        throw Problem(
            tr("La clase es demasiado grande para enviarla por la red: quita algunos ejercicios propios."));
    if (std::exchange(m_lastBroadcasts[notice.index()], line) == line)
        return;
    sendUpdatesToAllMembers();
    for (const Connection& connection : std::as_const(m_connections))
        connection.link->send(line);
}

void Host::send(int member, const Notice& notice) {
    if (!m_connections.contains(member))
        return;
    // Send the status before the game, so that the guest knows which pupils the game is for.
    if (std::holds_alternative<ResumeGame>(notice))
        sendUpdates(member);
    m_connections[member].link->send(encodeNotice(notice));
}

void Host::disconnectMember(int member) {
    if (m_connections.contains(member))
        m_connections.take(member).link->close();
    saveAndNotify();
}

void Host::close(Closing how) {
    m_acceptor.reset();
    for (const Connection& connection : std::exchange(m_connections, {}))
        sendFarewell(*connection.link, Failure::Closed);
    m_notifyTimer.stop();
    m_games.clear();
    m_room.isLive = false;
    if (how == Closing::ForNow || m_room.isClass()) // A class's room remembers its computers.
        m_writes->writeNow(m_folder.roomFile().path(), saveRoomJob());
    m_writes.reset(); // Destroying the writer waits for the write that is under way.
    if (how == Closing::ForGood && m_room.isClass())
        m_folder.eraseTables();
    else if (how == Closing::ForGood)
        m_folder.erase();
}

QList<int> Host::tablesOf(const Member& member) const {
    QList<int> own;
    for (const QString& person : member.people)
        if (m_tableOfPlayer.contains(person))
            own << m_tableOfPlayer[person];
    return own;
}

HostedGame* Host::onlyGame() const {
    return m_room.isClass() ? nullptr : const_cast<HostedGame*>(gameAt(onlyTable));
}

void Host::handleLine(int member, const QByteArray& line) {
    std::optional<Request> request;
    try {
        request = decodeRequest(line);
    } catch (const Problem&) {
        disconnectMember(member);
        return;
    }
    if (!request)
        return;
    const Member sender = m_room.members.value(member);
    const auto table = tableOf(sender);
    HostedGame* game = table ? &m_games.at(*table) : nullptr;
    const auto pass = [&](const auto& message) {
        if (game)
            game->handleRequest(sender, message);
    };
    std::visit(Overloaded{[](const Hello&) {}, [&](const Leave&) { leave(member); },
                          [&](const Play& play) {
                              if (!game || !game->handleRequest(sender, play))
                                  send(member, MoveDeclined());
                          },
                          [&](const Resign& resign) { pass(resign); },
                          [&](const Consent& consent) { pass(consent); },
                          [&](const auto&) { emit requested(member, *request); }},
               *request);
}

WriteQueue::Job Host::saveRoomJob() {
    m_roomBeingSaved = m_room;
    return {[room = m_room, file = m_folder.roomFile()] {
        file.change([&](const std::optional<Room>&) { return room; });
    }};
}

/// Saves the room, and tells the members after a short delay, so that many changes are sent together.
void Host::saveAndNotify() {
    m_memberOfPlayer.clear();
    for (const Member& member : std::as_const(m_room.members))
        for (const QString& person : member.people)
            m_memberOfPlayer.insert(person, member.number);
    QList<QList<int>> tablesOfComputers;
    for (const Member& member : std::as_const(m_room.members))
        tablesOfComputers << tablesOf(member);
    m_shiftOfTable = shiftsOfTables(tablesOfComputers);
    m_writes->enqueue(m_folder.roomFile().path(), saveRoomJob());
    if (!m_notifyTimer.isActive())
        m_notifyTimer.start(20);
}

} // namespace puntigato::net
