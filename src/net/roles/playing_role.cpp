#include "net/roles/playing_role.h"

#include "net/guest/room_wording.h"

namespace puntigato::net {

PlayingRole::PlayingRole(std::shared_ptr<Guest> guest, OpenGames& games, Mirror::IdentifyPlayer identify)
    : m_guest(std::move(guest)),
      m_game(games.makeGame()),
      m_mirror(*m_guest, m_game->referee(), m_game->autosaver(), std::move(identify)) {
    connect(&m_mirror, &Mirror::gameAssigned, this, &PlayingRole::handleGameAssigned);
    connect(&m_mirror, &Mirror::changed, this, [this] {
        if (m_mirror.game())
            m_mirror.catchUp();
        else
            m_mirror.hide();
        emit changed();
    });
}

bool PlayingRole::hasUnfinishedGame() const {
    return m_mirror.game() && !m_mirror.game()->position().isOver() && m_guest->state() != Guest::State::Out;
}

void PlayingRole::showGame() {
    if (m_mirror.isShown())
        emit gameReadyToShow();
    else if (m_mirror.game())
        PlayingRole::handleGameAssigned();
}

void PlayingRole::handleGameAssigned() {
    m_mirror.show();
    emit changed();
    emit gameReadyToShow();
}

QString PlayingRole::summary() const {
    return tr("En la sala «%1»").arg(m_guest->status().title);
}

QString PlayingRole::holdUpMessage() const {
    if (m_guest->state() == Guest::State::Reconnecting && m_mirror.hasUnconfirmedMove())
        return tr("Sin conexión con la sala. Tu jugada saldrá en cuanto vuelva.");
    return describeHoldUp(*m_guest);
}

} // namespace puntigato::net
