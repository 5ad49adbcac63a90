#include "ui/window/route_guard.h"

#include "text/problem.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_dialog.h"

namespace puntigato {

RouteGuard::RouteGuard(const OpenGames& games, Classes& classes, net::Rooms& rooms, QWidget& dialogParent)
    : m_classes(classes), m_rooms(rooms), m_dialogParent(dialogParent) {
    connect(&games, &OpenGames::sessionClosed, this, &RouteGuard::changed);
    connect(&classes, &Classes::changed, this, &RouteGuard::changed);
    connect(&rooms, &net::Rooms::roleChanged, this, &RouteGuard::changed);
    connect(&rooms, &net::Rooms::pollChanged, this, &RouteGuard::changed);
}

bool RouteGuard::isStale(const Route& route) const {
    const net::RoomRole* role = m_rooms.role();
    return std::visit(
        net::Overloaded{
            [](const GameRoute& to) { return !to.game->isOpen(); },
            [](const AnalysisRoute& to) { return !to.analysis->isOpen(); },
            [](const EditorRoute& to) { return !to.analysis->isOpen() || !to.analysis->board().isDrawing(); },
            [](const ReviewRoute& to) { return to.review->isOutdated(); },
            [](const ExerciseRoute& to) { return to.run->isOutdated(); },
            [&](const NamesRoute&) { return !m_classes.current() || m_classes.isSeated(); },
            [&](const PartnerRoute&) { return !m_classes.isSeated(); },
            [&](const TodayRoute&) { return !m_classes.isSeated(); },
            [&](const TeacherRoute& to) { return !isCurrent(to.classId); },
            [&](const TournamentRoute& to) {
                return !isCurrent(to.organiser->classId()) ||
                       !m_classes.folder().tournaments().contains(to.organiser->tournament().id);
            },
            [&](const NetworkRoute&) { return role && !m_rooms.role<net::JoiningRole>(); },
            [&](const RoomRoute&) {
                return !m_rooms.role<net::HostRole>() && !m_rooms.role<net::GuestRole>();
            },
            [&](const WallRoute&) { return !m_rooms.role<net::TeacherRole>(); },
            [&](const PollRoute& to) { return !role || !role->poll() || role->poll()->header.id != to.id(); },
            [](const auto&) { return false; }},
        route);
}

bool RouteGuard::isLocked(const Route& route) const {
    return needsPin(classTaughtAt(route));
}

void RouteGuard::admit(const Route& route, const std::function<void()>& enter) {
    if (isAnyOf<NamesRoute>(route))
        m_rooms.standUp();
    const QString classId = classTaughtAt(route);
    if (classId.isEmpty())
        return enter();
    asTeacher(classId, [=, this] {
        if (!isCurrent(classId))
            m_classes.choose(classId);
        m_rooms.seat({}); // What the teacher does next counts for no pupil.
        enter();
    });
}

void RouteGuard::noteShown(const Route& route) {
    const auto* toGame = std::get_if<GameRoute>(&route);
    if (isAnyOf<NamesRoute, TodayRoute>(route) || (toGame && !toGame->game->match().barred.empty()))
        m_unlockedClass.clear();
}

void RouteGuard::asTeacher(const QString& classId, const std::function<void()>& then) {
    const auto unlock = [=, this] {
        m_unlockedClass = classId;
        then();
    };
    if (!needsPin(classId))
        return unlock();
    const auto check = [group = *m_classes.withId(classId)](const QString& pin) {
        if (!group.accepts(pin.trimmed()))
            throw Problem(
                tr("Ese no es el PIN. Si lo olvidaste, la guía para docentes explica cómo quitarlo."));
    };
    auto* dialog = openDialog<TextDialog>(tr("PIN de la clase"), tr("Esta parte es para docentes."), check,
                                          &m_dialogParent);
    dialog->field().setEchoMode(QLineEdit::Password);
    connect(dialog, &QDialog::accepted, this, unlock, Qt::QueuedConnection);
}

QString RouteGuard::classTaughtAt(const Route& route) const {
    if (const auto* toTeacher = std::get_if<TeacherRoute>(&route))
        return toTeacher->classId;
    if (const auto* toTournament = std::get_if<TournamentRoute>(&route))
        return toTournament->organiser->classId();
    const auto* teacher = m_rooms.role<net::TeacherRole>();
    return teacher && isAnyOf<WallRoute>(route) ? teacher->room().group().id : QString();
}

bool RouteGuard::isCurrent(const QString& classId) const {
    return m_classes.current() && m_classes.current()->id == classId;
}

bool RouteGuard::needsPin(const QString& classId) const {
    const SchoolClass* group = m_classes.withId(classId);
    return group && !group->terms.pin.isEmpty() && classId != m_unlockedClass;
}

} // namespace puntigato
