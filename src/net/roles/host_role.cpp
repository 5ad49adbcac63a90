#include "net/roles/host_role.h"

#include "net/guest/room_wording.h"

namespace puntigato::net {

HostRole::HostRole(std::unique_ptr<Host> host, OpenGames& games, const People& people)
    : PlayingRole(host->ownGuest(), games,
                  [&people](const Player& player) { return people.roster().idOfName(player.name.text()); }),
      m_host(std::move(host)) {
    connect(m_host.get(), &Host::changed, this, &RoomRole::changed);
}

QString HostRole::summary() const {
    return m_host->room().title + " · " + tr("código %1").arg(spacedCode(m_host->room().code));
}

// The message includes the room's code, since whoever has left may need it to come back.
QString HostRole::holdUpMessage() const {
    const QString cause =
        m_host->errorMessage().isEmpty()
            ? PlayingRole::holdUpMessage()
            : tr("La sala espera hasta poder guardar la partida. %1").arg(m_host->errorMessage());
    return cause.isEmpty() ? cause : cause + ' ' + tr("Código %1").arg(spacedCode(m_host->room().code));
}

QString HostRole::questionBeforeLeaving() const {
    return hasGameUnderWay()
               ? tr("¿Cerrar la sala? La partida queda a medias en «Mis partidas», en cada computadora.")
               : QString();
}

void HostRole::suspend() {
    m_host->close(m_host->hasUnfinishedGame() ? Host::Closing::ForNow : Host::Closing::ForGood);
}

} // namespace puntigato::net
