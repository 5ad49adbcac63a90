#include "ui/window/room_navigator.h"

#include "model/text/problem.h"
#include "ui/rooms/curtain.h"
#include "ui/rooms/network_page.h"
#include "ui/rooms/poll_page.h"
#include "ui/rooms/room_page.h"
#include "ui/rooms/room_wording.h"
#include "ui/rooms/wall_page.h"
#include "ui/widgets/dialogs.h"

#include <QOperatingSystemVersion>
#include <QPushButton>

namespace puntigato {

using namespace std::chrono_literals;
using State = net::Guest::State;

RoomNavigator::RoomNavigator(QWidget& window, Referee& referee, Autosaver& autosaver, const People& people,
                             const Lobby& lobby, ClassNavigator& classes, const Preferences& preferences,
                             const Actions& actions, const net::Listen& listen)
    : m_window(window),
      m_referee(referee),
      m_autosaver(autosaver),
      m_people(people),
      m_lobby(lobby),
      m_classes(classes),
      m_preferences(preferences),
      m_actions(actions),
      m_rooms(referee, autosaver, people, classes.classes(), classes.recorder(), listen) {
    m_screenTimer.setInterval(500ms);
    m_nextGame.setSingleShot(true);
    classes.follow(m_rooms);
    connect(&m_screenTimer, &QTimer::timeout, this, &RoomNavigator::shareScreen);
    connect(&m_nextGame, &QTimer::timeout, this, &RoomNavigator::showGame);
    connect(&m_rooms, &net::Rooms::changed, this, &RoomNavigator::refresh);
    // Later, since it may delete the guest whose signal this is.
    connect(&m_rooms, &net::Rooms::changed, this, &RoomNavigator::followGuest, Qt::QueuedConnection);
    connect(&m_rooms, &net::Rooms::dealt, this, &RoomNavigator::takeDeal);
    connect(&m_rooms, &net::Rooms::pollChanged, this, &RoomNavigator::followPoll);
    connect(&m_rooms, &net::Rooms::seatingChanged, this, [this](const QStringList& pupils) {
        m_classes.takeSeating(pupils);
        if (pupils.isEmpty() || !(isOnGame() && m_rooms.mirror()->isShown()))
            m_classes.openForPupils();
        if (poll())
            openPoll();
    });
    connect(&classes, &ClassNavigator::roomRequested, this, &RoomNavigator::openClassRoom);
    connect(&preferences, &Preferences::changed, this, &RoomNavigator::showBar);
}

void RoomNavigator::standOver(QBoxLayout& column, QWidget& pages) {
    m_column = &column;
    m_pages = &pages;
}

void RoomNavigator::noteShown(Page& page) {
    m_page = &page;
    showBar();
}

void RoomNavigator::open() {
    if (!m_rooms.isInRoom() || (m_rooms.guest() && m_rooms.guest()->state() == State::Out)) {
        leave();
        openNetwork();
    } else if (m_rooms.classGuest() && m_rooms.classGuest()->hasClass()) {
        m_classes.openForPupils();
    } else if (m_rooms.classHost()) {
        m_classes.asSameTeacher(m_rooms.host()->room().classId, [this] { openRoom(); });
    } else {
        openRoom();
    }
}

void RoomNavigator::showGame() {
    m_nextGame.stop();
    net::Mirror* mirror = m_rooms.mirror();
    if (mirror && mirror->game())
        mirror->isShown() ? emit gameRequested() : mirror -> show();
}

void RoomNavigator::explainIfCopy() {
    if (!m_autosaver.isCopyOfMirror() || m_referee.position()->isOver())
        return;
    QMessageBox* box = makeWarning(
        &m_window, tr("Esta partida era en red. Si la sigues aquí, todos juegan en esta computadora."),
        QMessageBox::NoButton);
    QPushButton* here = box->addButton(tr("Seguir aquí"), QMessageBox::RejectRole);
    connect(box->addButton(tr("Buscar la sala"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            &RoomNavigator::open, Qt::QueuedConnection);
    box->setEscapeButton(here);
    box->open();
}

void RoomNavigator::resume() {
    attempt(&m_window, tr("No se pudo volver a abrir la sala."), [this] {
        if (m_rooms.resume(m_preferences.pace()))
            open();
    });
}

bool RoomNavigator::isOnGame() const {
    const Cursor* shown = m_page ? m_page->gameCursor() : nullptr;
    return shown && &shown->referee() == &m_referee && m_referee.authority() != nullptr;
}

const Match* RoomNavigator::poll() const {
    if (m_rooms.classHost())
        return m_rooms.classHost()->poll();
    return m_rooms.classGuest() ? m_rooms.classGuest()->poll() : nullptr;
}

void RoomNavigator::refresh() {
    showBar();
    showCurtain();
    if (!m_rooms.classGuest())
        m_screenTimer.stop();
    else if (!m_screenTimer.isActive())
        m_screenTimer.start();
}

void RoomNavigator::followGuest() {
    const net::Guest* guest = m_rooms.guest();
    if (guest && !guest->hasJoined() && guest->state() == State::Out) {
        const net::Failure failure = guest->failure();
        m_rooms.leave();
        if (m_page == m_room || m_page == m_network) {
            openNetwork();
            m_network->showFailure(failure);
        }
    } else if (guest && guest->hasJoined() && m_page == m_network) {
        openRoom();
    }
}

void RoomNavigator::showBar() {
    using enum RoomBar::Way;
    const bool isShown = m_rooms.isInRoom() && m_page != m_network;
    if (!m_bar && isShown) {
        m_bar = new RoomBar(m_rooms, &m_window);
        m_column->insertWidget(0, m_bar);
        connect(m_bar, &RoomBar::pollRequested, this, &RoomNavigator::askClass);
        connect(m_bar, &RoomBar::leaveRequested, this, &RoomNavigator::askToLeave);
        connect(m_bar, &RoomBar::wayTaken, this, [this](RoomBar::Way way) {
            if (way == ToRoom)
                return open();
            way == ToGame ? showGame() : followPoll();
        });
    }
    if (m_bar)
        m_bar->setVisible(isShown);
    if (!isShown)
        return;
    const net::Mirror* mirror = m_rooms.mirror();
    const Match* game = mirror ? mirror->game() : nullptr;
    const bool isClassGuest = m_rooms.classGuest() != nullptr;
    auto way = isClassGuest || m_page == m_room || m_page == m_wall ? None : ToRoom;
    if (game && !(isOnGame() && mirror->isShown()) && m_page != m_room &&
        !(isClassGuest && game->position().isOver()))
        way = ToGame;
    if (poll() && m_page != m_poll)
        way = ToPoll;
    if (m_rooms.guest() && (m_rooms.guest()->state() == State::Out || m_rooms.guest()->status().isPaused))
        way = None;
    m_bar->offer(way, m_rooms.classHost() && m_page != m_poll && m_page->exhibit());
}

// It lifts when the link is lost, or a teacher whose computer has died would leave the class locked.
void RoomNavigator::showCurtain() {
    const bool isPaused = m_rooms.classGuest() && m_rooms.guest()->state() == State::Connected &&
                          m_rooms.guest()->status().isPaused;
    if (isPaused == (m_curtain && !m_curtain->isHidden()))
        return;
    if (!m_curtain) {
        m_curtain = new Curtain(&m_window);
        m_column->addWidget(m_curtain, 1);
    }
    m_pages->setVisible(!isPaused);
    m_curtain->setVisible(isPaused);
    (isPaused ? static_cast<QWidget*>(m_curtain) : m_page)->setFocus();
    emit pausedChanged(isPaused);
}

// The host has the table's game already, and a vote is secret until the teacher shows it.
void RoomNavigator::shareScreen() {
    const auto shown = isOnGame() || m_page == m_poll ? std::nullopt : m_page->exhibit();
    m_rooms.classGuest()->show(shown ? std::optional(shown->match) : std::nullopt);
}

// Those who share a computer and not a table get a moment to see how the first game ended.
void RoomNavigator::takeDeal() {
    // Whoever was playing here has been moved, and all that is left is a game that has been seen to its end.
    if (m_rooms.classGuest() && isOnGame() && m_rooms.mirror()->game()->position().isOver() &&
        !m_rooms.mirror()->isShown())
        return m_classes.openForPupils();
    const bool hasJustEnded = m_rooms.classGuest() && isOnGame() && m_referee.position()->isOver() &&
                              m_referee.match().header.played.secsTo(QDateTime::currentDateTime()) == 0;
    hasJustEnded ? m_nextGame.start(4s) : m_rooms.mirror()->show();
}

void RoomNavigator::openNetwork() {
    if (!m_network) {
        m_network = new NetworkPage(m_rooms, m_people, m_lobby, m_actions, &m_window);
        connect(m_network, &NetworkPage::openRequested, this, [this](const Match& first) {
            if (attempt(&m_window, tr("No se pudo abrir la sala."),
                        [&] { m_rooms.open(first, m_preferences.pace()); }))
                openRoom();
        });
        connect(m_network, &NetworkPage::reopenRequested, this, [this] {
            attempt(&m_window, tr("No se pudo abrir la sala."), [this] {
                const auto kept = m_rooms.keptRoom();
                if (!kept)
                    throw Problem(tr("Esa sala ya está abierta en otra ventana de Puntigato."));
                m_rooms.reopen(*kept, m_preferences.pace());
                openRoom();
            });
        });
    }
    emit pageRequested(m_network);
}

void RoomNavigator::openRoom() {
    if (m_rooms.classHost() && !m_wall) {
        m_wall = new WallPage(m_rooms, m_actions, &m_window);
        connect(m_wall, &WallPage::backRequested, &m_classes, &ClassNavigator::returnToTeacher);
        connect(m_wall, &WallPage::exhibitChanged, this, &RoomNavigator::showBar);
    } else if (m_rooms.guest() && !m_room) {
        m_room = new RoomPage(m_rooms, m_actions, &m_window);
        connect(m_room, &RoomPage::gameRequested, this, &RoomNavigator::showGame);
    }
    if (m_rooms.isInRoom())
        emit pageRequested(m_rooms.classHost() ? static_cast<Page*>(m_wall) : m_room);
}

void RoomNavigator::openClassRoom() {
    if (m_rooms.hostOfCurrentClass())
        return openRoom();
    const auto start = [this] {
        if (attempt(&m_window, tr("No se pudo abrir la sala."), [this] { m_rooms.openClass(); }))
            openRoom();
    };
    if (m_rooms.isInRoom())
        confirm(&m_window, tr("Esta ventana ya está en otra sala. ¿Dejarla, y abrir la de esta clase?"),
                tr("Abrir la sala"), start);
    else if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        confirm(&m_window, firewallNote(), tr("Abrir la sala"), start);
    else
        start();
}

void RoomNavigator::openPoll() {
    if (!m_poll) {
        m_poll = new PollPage(m_rooms, m_ofPolls.emplace(Random(0)), m_preferences, m_actions, &m_window);
        connect(m_poll, &PollPage::finished, this, [this] {
            m_rooms.classHost()->closePoll();
            followPoll();
        });
    }
    if (m_page != m_poll)
        m_beforePoll = m_page;
    m_poll->open(*poll());
    emit pageRequested(m_poll);
}

void RoomNavigator::askClass() {
    if (attempt(&m_window, tr("No se pudo enviar la posición."), [this] {
            const auto shown = m_page->exhibit();
            if (!shown || shown->match.position().isOver())
                throw Problem(tr("Esa partida ya terminó: vuelve a una jugada anterior."));
            m_rooms.classHost()->openPoll(shown->match);
        }))
        openPoll();
}

void RoomNavigator::followPoll() {
    showBar();
    if (poll())
        openPoll();
    else if (m_page == m_poll)
        m_beforePoll == m_network || m_beforePoll == m_room ? m_classes.openForPupils()
                                                            : emit pageRequested(m_beforePoll);
}

void RoomNavigator::askToLeave() {
    const net::Mirror* mirror = m_rooms.mirror();
    const Match* game = mirror ? mirror->game() : nullptr;
    const bool isUnderWay =
        game && !game->position().isOver() && !game->isUntouched() && m_rooms.guest()->state() != State::Out;
    if (m_rooms.classHost())
        m_classes.asSameTeacher(m_rooms.host()->room().classId, [this] {
            confirm(
                &m_window,
                tr("¿Cerrar la sala? Las computadoras se desconectan, y las partidas a medias quedan sin resultado."),
                tr("Cerrar la sala"), [this] { leave(); });
        });
    else if (m_rooms.host() && isUnderWay)
        confirm(&m_window,
                tr("¿Cerrar la sala? La partida queda a medias en «Mis partidas», en cada computadora."),
                tr("Cerrar la sala"), [this] { leave(); });
    else if (isUnderWay || (m_rooms.classGuest() && m_rooms.guest()->state() == State::Connected))
        confirm(&m_window, tr("¿Salir de la sala? Puedes volver con su código."), tr("Salir"),
                [this] { leave(); });
    else
        leave();
}

// First away from any page that shows the room.
void RoomNavigator::leave() {
    const bool isOnRoom =
        m_rooms.isInRoom() && (isOnGame() || m_page == m_room || m_page == m_poll || m_page == m_wall);
    if (isOnRoom && m_rooms.classHost())
        m_classes.returnToTeacher();
    else if (isOnRoom)
        m_actions.goHome->trigger();
    m_nextGame.stop();
    m_rooms.leave();
}

} // namespace puntigato
