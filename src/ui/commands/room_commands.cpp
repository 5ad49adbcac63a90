#include "ui/commands/room_commands.h"

#include "net/guest/rejoin_ticket.h"
#include "net/protocol/failures.h"
#include "ui/classroom/teacher/teacher_page.h"
#include "ui/rooms/network_page.h"
#include "ui/rooms/room_wording.h"
#include "ui/widgets/choice_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_dialog.h"

#include <QDialog>
#include <QOperatingSystemVersion>
#include <QPointer>

namespace puntigato {

RoomCommands::RoomCommands(Services& services, Router& router, TeacherGate& gate, ClassCommands& classes,
                           const Preferences& preferences, QWidget& dialogParent)
    : m_services(services),
      m_rooms(services.rooms),
      m_classes(services.classes),
      m_router(router),
      m_teacherGate(gate),
      m_classCommands(classes),
      m_preferences(preferences),
      m_dialogParent(dialogParent) {
    connect(&m_rooms, &net::Rooms::roleChanged, this, &RoomCommands::connectToRoomRole);
    connect(&m_rooms, &net::Rooms::pollChanged, this, &RoomCommands::openPoll);
    connect(&m_rooms, &net::Rooms::joinFailed, this, [this](net::Failure failure) {
        if (isAnyOf<HomeRoute, NetworkRoute>(m_router.route()))
            m_router.open(NetworkRoute(),
                          [failure](Page& page) { dynamic_cast<NetworkPage&>(page).showFailure(failure); });
        else if (isAnyOf<NamesRoute>(m_router.route()))
            showMessages(&m_dialogParent, {explain(failure)});
    });
    connect(&m_rooms, &net::Rooms::leftClass, this, [this](net::Failure failure) {
        if (failure != net::Failure::Closed)
            showMessages(&m_dialogParent, {explain(failure)});
    });
}

void RoomCommands::openRoomPage() {
    if (const auto* playing = m_rooms.role<net::PlayingRole>();
        playing && playing->guest().state() == net::Guest::State::Out)
        m_rooms.leave();
    if (m_rooms.role<net::PupilRole>())
        m_classCommands.openForPupils();
    else if (const auto* teacher = m_rooms.role<net::TeacherRole>())
        m_router.open(TeacherRoute{teacher->room().group().id},
                      [](Page& page) { dynamic_cast<TeacherPage&>(page).showDayTab(); });
    else if (m_rooms.role<net::PlayingRole>())
        m_router.open(RoomRoute());
    else
        m_router.open(NetworkRoute());
}

void RoomCommands::resumeRoom() {
    if (m_services.folderSync.hasResultsWaiting())
        m_services.folderSync.startPolling();
    runOrWarn(&m_dialogParent, tr("No se pudo volver a abrir la sala."), [this] {
        if (m_rooms.resume(m_preferences.pace()) && m_rooms.role<net::TeacherRole>())
            openRoomPage();
    });
}

void RoomCommands::openClassRoom() {
    if (m_rooms.hostOfCurrentClass()) {
        openRoomPage();
        return;
    }
    const auto start = [this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo abrir la sala."), [this] { m_rooms.openClass(); }))
            openRoomPage();
    };
    if (m_rooms.role())
        confirm(&m_router.page(),
                tr("Esta ventana ya está en otra sala. ¿Dejarla, y abrir la de esta clase?"),
                tr("Abrir la sala"), start);
    else if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        confirm(&m_router.page(), firewallAdvice(), tr("Abrir la sala"), start);
    else
        start();
}

void RoomCommands::openPoll() {
    if (const Match* poll = m_rooms.role() ? m_rooms.role()->positionBeingVotedOn() : nullptr)
        m_router.open(PollRoute(*poll));
}

void RoomCommands::startPoll() {
    m_teacherGate.requireTeacher([this, shown = m_router.page().exhibit()] {
        if (const auto* teacher = m_rooms.role<net::TeacherRole>(); teacher && shown)
            runOrWarn(&m_dialogParent, tr("No se pudo enviar la posición."),
                      [&] { teacher->room().poll().open(shown->match); });
    });
}

void RoomCommands::askToLeave() {
    const auto ask = [this, role = QPointer(m_rooms.role())] {
        if (!role)
            return;
        const auto leave = [this, role] {
            if (role)
                m_rooms.leave();
        };
        if (const QString question = role->questionBeforeLeaving(); question.isEmpty())
            leave();
        else
            confirm(&m_dialogParent, question, role->isHost() ? tr("Cerrar la sala") : tr("Salir"), leave);
    };
    if (m_rooms.role<net::TeacherRole>())
        m_teacherGate.requireTeacherForOneAction(ask);
    else
        ask();
}

bool RoomCommands::mayClose(const std::function<void()>& closeAnyway) {
    const auto* teacher = m_rooms.role<net::TeacherRole>();
    if (!teacher || teacher->connectedComputerCount() == 0)
        return true;
    m_teacherGate.requireTeacherForOneAction([this, closeAnyway] {
        confirm(&m_dialogParent, tr("Tu clase sigue en la sala. Si sales de Puntigato, la sala se cerrará."),
                tr("Salir igualmente"), closeAnyway);
    });
    return false;
}

void RoomCommands::askForOtherClassRoom() {
    QList<ChoiceDialog::Choice> choices;
    for (const net::ClassSearch::Found& found : m_rooms.otherClassRooms().mid(0, 5)) {
        const SchoolClass* known = m_classes.withId(found.classId);
        const auto enter = [this, found] {
            if (found.classId.isEmpty())
                askForCodeAndJoin(found.room.where);
            else
                runOrWarn(&m_dialogParent, tr("No se pudo entrar en la sala."),
                          [&] { m_rooms.joinClass(found); });
        };
        choices << ChoiceDialog::Choice{
            "classRoomFound",
            known ? QString(known->settings.name).replace('&', "&&") : found.room.publicInfo.title(), enter};
    }
    openDialog<ChoiceDialog>(tr("¿En qué sala está tu clase?"), tr("Tu docente te dirá cuál es."), choices,
                             &m_dialogParent);
}

void RoomCommands::askForCodeAndJoin(const net::Endpoint& room) {
    const auto enter = [this, room](const QString& typed) {
        m_rooms.join(room, net::makeHello(m_rooms.store(), net::readCode(typed)));
    };
    openDialog<TextDialog>(tr("Código de la sala"),
                           tr("Está en la pantalla de tu docente. Solo hace falta la primera vez."), enter,
                           &m_dialogParent);
}

void RoomCommands::connectToRoomRole() {
    auto* playing = m_rooms.role<net::PlayingRole>();
    if (!playing)
        return;
    connect(playing, &net::PlayingRole::gameReadyToShow, this,
            [this, playing] { m_router.open(GameRoute{playing->game()}); });
    if (auto* pupil = m_rooms.role<net::PupilRole>())
        connectToPupilRole(*pupil);
    else
        m_router.open(RoomRoute());
}

void RoomCommands::connectToPupilRole(net::PupilRole& pupil) {
    // Close the open dialogs, because they may offer something that pupils must not use during class.
    for (QDialog* dialog : m_dialogParent.findChildren<QDialog*>())
        if (dialog->isVisible())
            dialog->reject();
    connect(&pupil, &net::PupilRole::boardOnShowRequested, this,
            [this, &pupil] { pupil.room().show(boardForWall()); });
    connect(&pupil.room(), &net::ClassGuest::unfinishedGameReceived, this, &RoomCommands::resumeReceivedGame);
    connect(&pupil.room(), &net::ClassGuest::handedIn, &m_services.folderSync, &FolderSync::noteHandedIn);
    connect(
        &pupil.room(), &net::ClassGuest::seatingChanged, this, [this, &pupil](const QStringList& pupilIds) {
            const bool staysAtBoard = isShowingRoomGame() ? !pupilIds.isEmpty() && pupil.mirror().isShown()
                                                          : isShowingGameOf(pupilIds);
            runOrWarn(&m_dialogParent, tr("No se pudo elegir ese nombre."),
                      [&] { m_classes.seat(pupilIds); });
            if (!staysAtBoard)
                m_classCommands.openForPupils();
            openPoll();
        });
    connect(&pupil.room(), &net::ClassGuest::namesRefused, this, [this](const QStringList& pupilIds) {
        makeWarning(
            &m_dialogParent,
            tr("«%1» ya está en otra computadora. Si es tu nombre, pide a tu docente que te pase a esta.")
                .arg(m_classes.current()->nameOf(pupilIds.first())),
            QMessageBox::Ok)
            ->open();
    });
}

// No board is sent for a game that the room hosts, because the teacher's computer has that game already. No
// board is sent for a vote either, because the votes are secret until the teacher reveals them.
net::BoardOnShow RoomCommands::boardForWall() const {
    const Route& route = m_router.route();
    if (isShowingRoomGame() || isAnyOf<PollRoute>(route))
        return {};
    if (const auto* toGame = std::get_if<GameRoute>(&route))
        return {toGame->game->match(), {}, true};
    const auto shown = m_router.page().exhibit();
    const auto* toExercise = std::get_if<ExerciseRoute>(&route);
    return {shown ? std::optional(shown->match) : std::nullopt,
            toExercise ? toExercise->run->unit().id : QString()};
}

void RoomCommands::resumeReceivedGame(Match match) {
    const People& people = m_services.people;
    const QString& player = match.setup.players[match.setup.humanSeats().first()].person;
    if (isShowingRoomGame() || std::ranges::count(people.present(), player, &Person::id) == 0)
        return;
    match.barred.insert(people.barred().begin(), people.barred().end());
    const GamePtr game = m_services.games.resume({match});
    m_services.lobby.updateNames(*game);
    game->autosaver().save();
    m_router.open(GameRoute{game});
}

bool RoomCommands::isShowingGameOf(const QStringList& pupilIds) const {
    const auto* toGame = std::get_if<GameRoute>(&m_router.route());
    return toGame && std::ranges::any_of(toGame->game->match().setup.players, [&](const Player& player) {
               return pupilIds.contains(player.person);
           });
}

bool RoomCommands::isShowingRoomGame() const {
    const auto* toGame = std::get_if<GameRoute>(&m_router.route());
    return toGame && toGame->game->isInRoom();
}

} // namespace puntigato
