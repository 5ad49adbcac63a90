#include "ui/window/room_overlay.h"

#include "ui/rooms/curtain.h"

#include <QBoxLayout>

namespace puntigato {

RoomOverlay::RoomOverlay(net::Rooms& rooms, Router& router, RoomCommands& commands,
                         const Preferences& preferences, QBoxLayout& columnLayout, QWidget& pages)
    : m_rooms(rooms), m_router(router), m_commands(commands), m_columnLayout(columnLayout), m_pages(pages) {
    connect(&rooms, &net::Rooms::changed, this, &RoomOverlay::updateBar);
    connect(&rooms, &net::Rooms::changed, this, &RoomOverlay::updateCurtain);
    connect(&rooms, &net::Rooms::pollChanged, this, &RoomOverlay::updateBar);
    connect(&router, &Router::pageChanged, this, &RoomOverlay::updateBar);
    connect(&router, &Router::pageMade, this,
            [this](Page& page) { connect(&page, &Page::exhibitChanged, this, &RoomOverlay::updateBar); });
    connect(&preferences, &Preferences::changed, this, &RoomOverlay::updateBar);
}

bool RoomOverlay::isPaused() const {
    const auto* pupil = m_rooms.role<net::PupilRole>();
    return pupil && pupil->isPaused();
}

void RoomOverlay::updateBar() {
    const net::RoomRole* role = m_rooms.role();
    const bool isShown = role && !isAnyOf<NetworkRoute>(m_router.route());
    if (!m_bar && isShown) {
        m_bar = new RoomBar(m_rooms, m_pages.parentWidget());
        m_columnLayout.insertWidget(0, m_bar);
        connect(m_bar, &RoomBar::pollRequested, &m_commands, &RoomCommands::startPoll);
        connect(m_bar, &RoomBar::leaveRequested, &m_commands, &RoomCommands::askToLeave);
        connect(m_bar, &RoomBar::destinationChosen, this, &RoomOverlay::goTo);
    }
    if (m_bar)
        m_bar->setVisible(isShown);
    if (m_bar && isShown)
        m_bar->setButtons(destinationToOffer(*role), m_rooms.role<net::TeacherRole>() &&
                                                         !isAnyOf<PollRoute>(m_router.route()) &&
                                                         m_router.page().exhibit());
}

void RoomOverlay::updateCurtain() {
    const bool paused = isPaused();
    if (paused == (m_curtain && !m_curtain->isHidden()))
        return;
    if (!m_curtain) {
        m_curtain = new Curtain(m_pages.parentWidget());
        m_columnLayout.addWidget(m_curtain, 1);
    }
    m_pages.setVisible(!paused);
    m_curtain->setVisible(paused);
    if (paused) {
        hideDialogs();
        m_curtain->setFocus();
    } else {
        m_router.page().setFocus();
        showDialogsAgain();
    }
    emit pausedChanged(paused);
}

void RoomOverlay::hideDialogs() {
    for (QDialog* dialog : m_pages.findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            m_dialogsHiddenByPause << dialog;
            dialog->hide();
        }
    }
}

void RoomOverlay::showDialogsAgain() {
    for (const QPointer<QDialog>& dialog : std::exchange(m_dialogsHiddenByPause, {}))
        if (dialog)
            dialog->show();
}

RoomBar::Destination RoomOverlay::destinationToOffer(const net::RoomRole& role) const {
    using enum RoomBar::Destination;
    const Route& here = m_router.route();
    const auto* playing = m_rooms.role<net::PlayingRole>();
    const bool isPupil = m_rooms.role<net::PupilRole>() != nullptr;
    if (m_rooms.role<net::JoiningRole>() || isPaused() ||
        (playing && playing->guest().state() == net::Guest::State::Out))
        return None;
    if (role.positionBeingVotedOn() && !isAnyOf<PollRoute>(here))
        return ToPoll;
    if (isAnyOf<RoomRoute>(here) || (isAnyOf<TeacherRoute>(here) && m_rooms.hostOfCurrentClass()))
        return None;
    if (const Match* game = playing ? playing->mirror().game() : nullptr) {
        const bool isOnShow = here == Route(GameRoute{playing->game()}) && playing->mirror().isShown();
        if (!isOnShow && !(isPupil && game->position().isOver()))
            return ToGame;
    }
    return isPupil ? None : ToRoom;
}

void RoomOverlay::goTo(RoomBar::Destination destination) {
    switch (destination) {
    case RoomBar::Destination::ToGame: m_rooms.role<net::PlayingRole>()->showGame(); break;
    case RoomBar::Destination::ToRoom: m_commands.openRoomPage(); break;
    case RoomBar::Destination::ToPoll: m_commands.openPoll(); break;
    case RoomBar::Destination::None: break;
    }
}

} // namespace puntigato
