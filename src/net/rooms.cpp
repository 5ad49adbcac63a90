#include "net/rooms.h"

#include "session/options/options.h"
#include "text/problem.h"

namespace puntigato::net {

Rooms::Rooms(OpenGames& games, const People& people, Classes& classes, const Recorder& recorder,
             Listen listen)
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
    connect(&classes, &Classes::erasing, this, leaveRoomOf);
    connect(&classes, &Classes::dismissing, this, leaveRoomOf);
    // Later, since the room itself may be in the middle of the change.
    connect(
        &classes, &Classes::changed, this,
        [this] {
            if (const auto* teacher = role<TeacherRole>();
                teacher && !m_classes.teaches(teacher->room().group().id))
                leave();
        },
        Qt::QueuedConnection);
}

ClassHost* Rooms::hostOfCurrentClass() const {
    const auto* teacher = role<TeacherRole>();
    const SchoolClass* current = m_classes.current();
    return teacher && current && teacher->room().group().id == current->id ? &teacher->room() : nullptr;
}

bool Rooms::carriesCurrentClass() const {
    const auto* pupil = role<PupilRole>();
    return hostOfCurrentClass() || (pupil && pupil->room().hasClass() && pupil->isConnected());
}

std::optional<RoomFolder> Rooms::keptRoom() const {
    return RoomFolder::find(store(),
                            [](const Room& room) { return !room.isClass() && room.command.isEmpty(); });
}

void Rooms::open(const Match& first, Pace pace) {
    leave();
    serve(RoomFolder::create(store(), Room::forGame(first.setup)), pace, first);
}

void Rooms::reopen(const RoomFolder& folder, Pace pace) {
    leave();
    serve(folder, pace);
}

void Rooms::openClass() {
    m_classes.renew();
    leave();
    serve(RoomFolder::ofClass(store(), *m_classes.current()), {});
}

void Rooms::join(const Endpoint& room, const Hello& hello) {
    leave();
    call(std::make_unique<Visit>(store(), Ticket{{room}, hello}, m_listen));
}

bool Rooms::resume(Pace pace) {
    const auto hosted = RoomFolder::find(store(), [this](const Room& room) {
        return room.isLive && room.command.isEmpty() && (!room.isClass() || m_classes.teaches(room.classId));
    });
    if (hosted && hosted->lastUsed().secsTo(QDateTime::currentDateTimeUtc()) < longestAbsence.count()) {
        reopen(*hosted, pace);
        return true;
    }
    const auto ticket = Ticket::kept(store());
    if (!ticket || !ticket->isLive ||
        FileLock(Ticket::lockPath(store().folder())).take() == FileLock::Result::HeldByAnother)
        return false;
    leave();
    auto visit = std::make_unique<Visit>(store(), *ticket, m_listen);
    visit->insist();
    call(std::move(visit));
    return true;
}

void Rooms::seat(const QStringList& pupils) {
    m_classes.seat(pupils);
    if (auto* pupil = role<PupilRole>())
        pupil->room().sit(pupils);
}

void Rooms::standUp() {
    m_classes.standUp();
    if (auto* pupil = role<PupilRole>())
        pupil->room().sit({});
}

void Rooms::serve(const RoomFolder& folder, Pace pace, const std::optional<Match>& first) {
    auto host = std::make_unique<Host>(folder, Random(anySeed()), pace);
    std::unique_ptr<ClassHost> ofClass;
    try {
        host->listen(m_listen);
        if (folder.room().isClass())
            ofClass = std::make_unique<ClassHost>(*host, m_classes);
    } catch (const Problem&) {
        host->close(folder.games().isEmpty() ? Host::Closing::ForGood : Host::Closing::ForNow);
        throw;
    }
    if (first)
        host->deal(Host::onlyTable, *first);
    if (ofClass)
        setRole(std::make_unique<TeacherRole>(std::move(host), std::move(ofClass)));
    else
        setRole(std::make_unique<HostRole>(std::move(host), m_games, m_people));
}

void Rooms::call(std::unique_ptr<Visit> visit) {
    auto joining = std::make_unique<JoiningRole>(std::move(visit));
    Guest& guest = joining->guest();
    connect(&guest, &Guest::connected, joining.get(), [this, &role = *joining] { enter(role); });
    // Later, since leaving destroys the guest whose signal this is.
    connect(
        &guest, &Guest::changed, joining.get(),
        [this, &guest] {
            if (guest.state() != Guest::State::Out)
                return;
            const Failure failure = guest.failure();
            leave();
            emit joinFailed(failure);
        },
        Qt::QueuedConnection);
    setRole(std::move(joining));
}

void Rooms::enter(JoiningRole& joining) {
    if (joining.guest().status().isClass)
        setRole(std::make_unique<PupilRole>(joining.takeVisit(), m_games, m_classes, m_recorder));
    else
        setRole(std::make_unique<GuestRole>(joining.takeVisit(), m_games, m_people));
}

void Rooms::endRole(void (RoomRole::*farewell)()) {
    if (m_role)
        std::invoke(farewell, setRole(nullptr));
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
