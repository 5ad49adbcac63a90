#include "net/rooms.h"

#include "session/options/options.h"
#include "text/problem.h"

namespace puntigato::net {

namespace {

/// For how long a pupils' computer keeps searching for its class's room after a restart or after the room
/// closes, in case the teacher reopens it.
constexpr std::chrono::minutes searchTimeForReopenedRoom{10};

} // namespace

Rooms::Rooms(OpenGames& games, const People& people, Classes& classes, const PupilResultsRecorder& recorder,
             ListenOption listen)
    : m_games(games),
      m_people(people),
      m_classes(classes),
      m_recorder(recorder),
      m_listen(std::move(listen)) {
    const auto leaveRoomOf = [this](const QString& id) {
        const auto* teacher = role<TeacherRole>();
        const auto* pupil = role<PupilRole>();
        if ((teacher && teacher->room().group().id == id) ||
            (pupil && pupil->room().hasClass() && m_classes.current()->id == id))
            leave();
    };
    m_searchEndTimer.setSingleShot(true);
    connect(&m_searchEndTimer, &QTimer::timeout, this, &Rooms::stopSearching);
    connect(&classes, &Classes::erasing, this, leaveRoomOf);
    connect(&classes, &Classes::dismissing, this, leaveRoomOf);
    // The signal is queued, because the change may come from the very room that `leave` would destroy.
    connect(
        &classes, &Classes::changed, this,
        [this] {
            if (const auto* teacher = role<TeacherRole>();
                teacher && (!m_classes.teaches(teacher->room().group().id) ||
                            teacher->room().group().settings.archivedOn.isValid()))
                leave();
        },
        Qt::QueuedConnection);
}

ClassHost* Rooms::hostOfCurrentClass() const {
    const auto* teacher = role<TeacherRole>();
    const SchoolClass* current = m_classes.current();
    return teacher && current && teacher->room().group().id == current->id ? &teacher->room() : nullptr;
}

bool Rooms::syncsCurrentClass() const {
    const auto* pupil = role<PupilRole>();
    return hostOfCurrentClass() || (pupil && pupil->room().hasClass() && pupil->isConnected());
}

bool Rooms::isInClassRoom() const {
    const auto* pupil = role<PupilRole>();
    return pupil && pupil->room().hasClass();
}

bool Rooms::isAtTable() const {
    return isConnectedToClassRoom() && m_classes.hasSeatedPupils() && role<PupilRole>()->hasUnfinishedGame();
}

QList<ClassSearch::Found> Rooms::otherClassRooms() const {
    QList<ClassSearch::Found> found;
    QStringList ids{role<PupilRole>() ? role<PupilRole>()->guest().status().room : QString()};
    for (const ClassSearch::Found& each : m_search ? m_search->rooms() : QList<ClassSearch::Found>()) {
        if (!ids.contains(each.room.publicInfo.id) && (role<PupilRole>() || each.classId.isEmpty()))
            found << each;
        ids << each.room.publicInfo.id;
    }
    return found;
}

std::optional<RoomFolder> Rooms::roomToReopen() const {
    return RoomFolder::find(store(),
                            [](const Room& room) { return !room.isClass() && room.command.isEmpty(); });
}

void Rooms::open(const Match& first, MachinePace pace) {
    leave();
    startHosting(RoomFolder::create(store(), Room::forGame(first.setup)), pace, first);
}

void Rooms::reopen(const RoomFolder& folder, MachinePace pace) {
    leave();
    startHosting(folder, pace);
}

void Rooms::openClass() {
    m_classes.bumpRevision();
    leave();
    startHosting(RoomFolder::ofClass(store(), *m_classes.current()), {});
}

void Rooms::join(const Endpoint& room, const Hello& hello) {
    leave();
    beginJoining(std::make_unique<RoomVisit>(store(), RejoinTicket{{room}, hello}, m_listen));
}

void Rooms::joinClass(const ClassSearch::Found& found) {
    const SchoolClass* group = m_classes.withId(found.classId);
    if (!group)
        throw Problem(tr("Esa clase ya no está en esta computadora."));
    Hello hello = makeHello(store(), group->roomPass);
    hello.teacher = m_classes.folderOf(*group).read().key;
    join(found.room.where, hello);
}

bool Rooms::resume(MachinePace pace) {
    const auto hosted = RoomFolder::find(store(), [this](const Room& room) {
        return room.isLive && room.command.isEmpty() && (!room.isClass() || m_classes.teaches(room.classId));
    });
    if (hosted && hosted->isRecent()) {
        reopen(*hosted, pace);
        return true;
    }
    const auto ticket = RejoinTicket::load(store());
    if (!ticket || !ticket->isLive ||
        FileLock(RejoinTicket::lockPath(store().folder())).tryLock() == FileLock::Result::HeldByAnother) {
        if (ClassSearch::hasBeenInARoom(m_classes))
            lookForClass(searchTimeForReopenedRoom);
        return false;
    }
    leave();
    auto visit = std::make_unique<RoomVisit>(store(), *ticket, m_listen);
    visit->keepRetrying();
    beginJoining(std::move(visit));
    return true;
}

void Rooms::endClass() {
    const bool wasInRoom = role<PupilRole>() != nullptr;
    if (wasInRoom)
        leave();
    m_classes.seat({});
    if (wasInRoom)
        lookForClass(searchTimeForReopenedRoom);
}

void Rooms::seat(const QStringList& pupils) {
    m_classes.seat(pupils);
    if (auto* pupil = role<PupilRole>())
        pupil->room().sit(pupils);
    // Stop looking for other rooms: pupils have picked their names, so this is the right room.
    if (role<PupilRole>() && !pupils.isEmpty())
        stopSearching();
}

void Rooms::unseatPupils() {
    m_classes.unseatPupils();
    if (auto* pupil = role<PupilRole>())
        pupil->room().sit({});
    if (!m_classes.isTaughtHere())
        lookForClass();
}

void Rooms::startHosting(const RoomFolder& folder, MachinePace pace, const std::optional<Match>& first) {
    auto host = std::make_unique<Host>(folder, Random(unpredictableSeed()), pace);
    std::unique_ptr<ClassHost> ofClass;
    try {
        if (folder.room().isClass())
            ofClass = std::make_unique<ClassHost>(*host, m_classes);
        host->listen(m_listen);
    } catch (const Problem&) {
        ofClass.reset();
        host->close(folder.games().isEmpty() ? Host::Closing::ForGood : Host::Closing::ForNow);
        throw;
    }
    stopSearching();
    if (first)
        host->startGame(Host::onlyTable, *first);
    if (ofClass)
        setRole(std::make_unique<TeacherRole>(std::move(host), std::move(ofClass)));
    else
        setRole(std::make_unique<HostRole>(std::move(host), m_games, m_people));
}

void Rooms::lookForClass(std::chrono::minutes duration) {
    if (!ClassSearch::hasClassToFind(m_classes) || (role() && !role<PupilRole>() && !role<JoiningRole>()))
        return;
    m_search = std::make_unique<ClassSearch>(m_classes, m_listen);
    m_searchEndTimer.start(duration);
    // The connection is queued, since entering a room may destroy the search that emits the signal.
    connect(m_search.get(), &ClassSearch::changed, this, &Rooms::joinRoomIfFound, Qt::QueuedConnection);
}

void Rooms::stopSearching() {
    m_searchEndTimer.stop();
    m_search.reset();
    emit searchChanged();
}

void Rooms::joinRoomIfFound() {
    emit searchChanged();
    const auto found = m_search && !role() ? m_search->roomToEnter() : std::nullopt;
    if (!found)
        return;
    try {
        joinClass(*found);
    } catch (const Problem&) { // The store reports the error to the user.
        m_search->noteRefusal(found->room.where);
    }
}

void Rooms::beginJoining(std::unique_ptr<RoomVisit> visit) {
    auto joining = std::make_unique<JoiningRole>(std::move(visit));
    Guest& guest = joining->guest();
    connect(&guest, &Guest::connected, joining.get(), [this, &role = *joining] { finishJoining(role); });
    // The connection is queued, since leaving destroys the guest that emits the signal.
    connect(
        &guest, &Guest::changed, joining.get(),
        [this, &guest] {
            if (guest.state() == Guest::State::Out)
                noteRefusal(guest);
        },
        Qt::QueuedConnection);
    setRole(std::move(joining));
}

// Handles a failed attempt to join. If the attempt was automatic, it is reported only when the reason came
// from the real teacher's room, since anyone on the network can pretend to be that room.
void Rooms::noteRefusal(const Guest& guest) {
    const Failure failure = guest.failure();
    const bool wasAutomatic = guest.hello().teacher.has_value();
    if (const auto room = guest.room(); room && m_search && wasAutomatic)
        m_search->noteRefusal(room->where);
    leave();
    if (!wasAutomatic)
        emit joinFailed(failure);
    else if (failure == Failure::Locked || failure == Failure::Removed || failure == Failure::Full)
        emit leftClass(failure);
    joinRoomIfFound();
}

void Rooms::noteEndOfClass(Failure failure) {
    endClass();
    if (failure != Failure::Closed)
        stopSearching();
    emit leftClass(failure);
}

void Rooms::finishJoining(JoiningRole& joining) {
    if (!joining.guest().status().isClass) {
        stopSearching();
        setRole(std::make_unique<GuestRole>(joining.takeVisit(), m_games, m_people));
        return;
    }
    auto pupil = std::make_unique<PupilRole>(joining.takeVisit(), m_games, m_classes, m_recorder);
    Guest& guest = pupil->guest();
    connect(
        &guest, &Guest::changed, pupil.get(),
        [this, &guest] {
            if (guest.state() == Guest::State::Out)
                noteEndOfClass(guest.failure());
        },
        Qt::QueuedConnection);
    setRole(std::move(pupil));
}

void Rooms::endRole(void (RoomRole::*leavingFunction)()) {
    if (m_role)
        std::invoke(leavingFunction, setRole(nullptr));
}

std::unique_ptr<RoomRole> Rooms::setRole(std::unique_ptr<RoomRole> role) {
    m_role.swap(role);
    if (role)
        role->blockSignals(true);
    if (m_role) {
        connect(m_role.get(), &RoomRole::changed, this, &Rooms::changed);
        connect(m_role.get(), &RoomRole::pollChanged, this, &Rooms::pollChanged);
        connect(m_role.get(), &RoomRole::resultsChanged, this, &Rooms::resultsChanged);
    }
    emit roleChanged();
    emit changed();
    return role;
}

} // namespace puntigato::net
