#include "net/roles/pupil_role.h"

namespace puntigato::net {

using namespace std::chrono_literals;

PupilRole::PupilRole(std::unique_ptr<RoomVisit> visit, OpenGames& games, Classes& classes,
                     const PupilResultsRecorder& recorder)
    : PlayingRole(
          visit->guest(), games,
          [this](const Player& player) { return m_room.isPupil(player.person) ? player.person : QString(); }),
      m_visit(std::move(visit)),
      m_room(guest(), classes, recorder) {
    connect(&m_room, &ClassGuest::changed, this, &RoomRole::changed);
    connect(&m_room, &ClassGuest::changed, this, &RoomRole::resultsChanged);
    connect(&m_room, &ClassGuest::pollChanged, this, &RoomRole::pollChanged);
    connect(&m_boardReportTimer, &QTimer::timeout, this, &PupilRole::boardOnShowRequested);
    m_boardReportTimer.start(500ms);
    m_finishedGameTimer.setSingleShot(true);
    connect(&game()->referee(), &Referee::gameEnded, this, [this] { m_finishedGameTimer.start(4s); });
    connect(&m_finishedGameTimer, &QTimer::timeout, this, [this] {
        if (mirror().game() && !mirror().isShown())
            handleGameAssigned();
    });
}

QString PupilRole::summary() const {
    const QStringList tables = m_room.describeTableAssignments();
    return (tables.isEmpty() ? PlayingRole::summary() : tables.join(' ')) + " · " +
           tr("computadora %1").arg(guest().status().number);
}

QString PupilRole::holdUpMessage() const {
    const QString ofLink = PlayingRole::holdUpMessage();
    return ofLink.isEmpty() ? m_room.errorMessage() : ofLink;
}

// When pupils share a computer but play at different tables, the first game stays on show for a moment so
// that they see how it ended.
void PupilRole::handleGameAssigned() {
    const bool isAnotherGame = game()->isOpen() && !mirror().isShown();
    if (isAnotherGame && mirror().game()->position().isOver())
        // The pupil who was playing has been moved to another computer, so the host has sent an earlier game
        // of this computer. That game is over and its end was already shown, so hide it.
        mirror().hide();
    else if (!isAnotherGame || !m_finishedGameTimer.isActive())
        PlayingRole::handleGameAssigned();
}

} // namespace puntigato::net
