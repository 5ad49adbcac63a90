#include "ui/navigation/route_guard.h"

#include "text/problem.h"

namespace puntigato {

RouteGuard::RouteGuard(const OpenGames& games, const People& people, Classes& classes, net::Rooms& rooms,
                       TeacherGate& gate)
    : m_games(games), m_people(people), m_classes(classes), m_rooms(rooms), m_teacherGate(gate) {
    connect(&games, &OpenGames::sessionClosed, this, &RouteGuard::changed);
    connect(&classes, &Classes::changed, this, &RouteGuard::changed);
    connect(&classes, &Classes::seatingChanged, this, &RouteGuard::changed);
    connect(&people, &People::changed, this, &RouteGuard::changed);
    connect(&games, &OpenGames::gameEnded, this, &RouteGuard::changed);
    connect(&rooms, &net::Rooms::changed, this, &RouteGuard::changed);
    connect(&rooms, &net::Rooms::pollChanged, this, &RouteGuard::changed);
}

Route RouteGuard::home() const {
    if (m_classes.hasSeatedPupils())
        return TodayRoute();
    return m_rooms.isInClassRoom() ? Route(NamesRoute()) : Route(HomeRoute());
}

bool RouteGuard::isBarredToPupils(const Route& route) const {
    if (isAnyOf<AnalysisRoute, EditorRoute, ReviewRoute>(route))
        return !mayShowMoveValues();
    if (isAnyOf<NamesRoute, PartnerRoute>(route) && m_rooms.isAtTable())
        return true;
    // Outside a class's room the teacher may take the computer back from the pupils, by typing the PIN.
    if (isForTeacher(route))
        return m_rooms.isInClassRoom();
    // These are the routes that are allowed during class time. A newly added route is barred until it is
    // listed here.
    return m_rooms.isClassTime() && !isAnyOf<HomeRoute, NamesRoute, PartnerRoute, TodayRoute, PathRoute,
                                             ExerciseRoute, GameRoute, PollRoute>(route);
}

bool RouteGuard::mayShowMoveValues() const {
    const auto barsHints = [](const GamePtr& game) {
        return game->isOpen() && game->match().barred.contains(Help::Hint) &&
               !game->match().position().isOver();
    };
    if (m_people.barred().contains(Help::Hint))
        return false;
    return !m_rooms.isClassTime() ||
           (m_classes.hasSeatedPupils() && std::ranges::none_of(m_games.games(), barsHints));
}

bool RouteGuard::isStale(const Route& route) const {
    if (isBarredToPupils(route))
        return true;
    const net::RoomRole* role = m_rooms.role();
    return std::visit(
        net::Overloaded{
            [](const GameRoute& to) { return !to.game->isOpen(); },
            [](const AnalysisRoute& to) { return !to.analysis->isOpen(); },
            [](const EditorRoute& to) {
                return !to.analysis->isOpen() || !to.analysis->board().isEditingPosition();
            },
            [](const ReviewRoute& to) { return to.review->isOutdated(); },
            [](const ExerciseRoute& to) { return to.run->isOutdated(); },
            [&](const NamesRoute&) { return !m_classes.current() || m_classes.hasSeatedPupils(); },
            [&](const PartnerRoute&) { return !m_classes.hasSeatedPupils(); },
            [&](const TodayRoute&) { return !m_classes.hasSeatedPupils(); },
            [&](const TeacherRoute& to) { return !isCurrentClass(to.classId) || !m_classes.isTaughtHere(); },
            [&](const TournamentRoute& to) {
                return !isCurrentClass(to.organiser->classId()) || !m_classes.isTaughtHere() ||
                       !m_classes.folder().tournamentIds().contains(to.organiser->tournament().id);
            },
            [&](const NetworkRoute&) { return role && !m_rooms.role<net::JoiningRole>(); },
            [&](const RoomRoute&) {
                return !m_rooms.role<net::HostRole>() && !m_rooms.role<net::GuestRole>();
            },
            [&](const PollRoute& to) {
                return !role || !role->positionBeingVotedOn() ||
                       role->positionBeingVotedOn()->header.id != to.id();
            },
            [](const auto&) { return false; }},
        route);
}

bool RouteGuard::isLocked(const Route& route) const {
    return isForTeacher(route) && m_teacherGate.isLocked();
}

void RouteGuard::checkAccessThen(const Route& route, const std::function<void()>& enter) {
    if (isBarredToPupils(route))
        return;
    const QString classId = classIdOfTeacherRoute(route);
    const auto prepareAndEnter = [=, this] {
        // Unseating the pupils or changing the class can make the current route stale. If the router got the
        // `changed` signal at once, it would briefly show a page that nobody asked for.
        QSignalBlocker quiet(this);
        if (isAnyOf<NamesRoute>(route))
            m_rooms.unseatPupils();
        if (isAnyOf<NewClassRoute>(route) && m_classes.hasSeatedPupils())
            m_rooms.seat({});
        if (m_classes.teaches(classId)) {
            if (!isCurrentClass(classId))
                m_classes.choose(classId);
            // Unseat the pupils, so that what the teacher plays is not recorded as the pupils' results.
            m_rooms.seat({});
        }
        quiet.unblock();
        enter();
        emit changed();
    };
    if (isForTeacher(route))
        m_teacherGate.requireTeacher(prepareAndEnter);
    else if (letsPupilsUseTeachersComputer(route))
        m_teacherGate.ensurePinIsSet(prepareAndEnter);
    else
        prepareAndEnter();
}

void RouteGuard::onRouteShown(const Route& route) {
    const auto* toGame = std::get_if<GameRoute>(&route);
    if (isAnyOf<NamesRoute, TodayRoute>(route) || (toGame && !toGame->game->match().barred.empty()))
        m_teacherGate.lock();
}

QString RouteGuard::classIdOfTeacherRoute(const Route& route) const {
    if (const auto* toTeacher = std::get_if<TeacherRoute>(&route))
        return toTeacher->classId;
    if (const auto* toTournament = std::get_if<TournamentRoute>(&route))
        return toTournament->organiser->classId();
    if (const auto* teacher = m_rooms.role<net::TeacherRole>(); teacher && isAnyOf<PollRoute>(route))
        return teacher->room().group().id;
    return {};
}

bool RouteGuard::isCurrentClass(const QString& classId) const {
    return m_classes.current() && m_classes.current()->id == classId;
}

// Creating a class needs the PIN too. Whoever creates a class can make a backup, and a backup lets its holder
// replace the PIN.
bool RouteGuard::isForTeacher(const Route& route) const {
    return isAnyOf<NewClassRoute>(route) || !classIdOfTeacherRoute(route).isEmpty();
}

bool RouteGuard::letsPupilsUseTeachersComputer(const Route& route) const {
    if (!m_classes.hasAnyKey() || m_classes.looksCloned())
        return false;
    const auto* toGame = std::get_if<GameRoute>(&route);
    if (!toGame || !toGame->game->isOpen() || toGame->game->isInRoom())
        return isAnyOf<NamesRoute>(route);
    const Match& match = toGame->game->match();
    return !match.position().isOver() &&
           std::ranges::any_of(match.setup.players,
                               [this](const Player& player) { return m_classes.ofPupil(player.person); });
}

} // namespace puntigato
