#include "net/roles/guest_role.h"

namespace puntigato::net {

// Find the local person by the name that this guest asked for, and not by the seat's name, since the host may
// have given the seat another name.
GuestRole::GuestRole(std::unique_ptr<RoomVisit> visit, OpenGames& games, const People& people)
    : PlayingRole(visit->guest(), games,
                  [&people, name = visit->guest()->hello().name](const Player& /*player*/) {
                      return people.roster().idOfName(name.text());
                  }),
      m_visit(std::move(visit)) {}

QString GuestRole::questionBeforeLeaving() const {
    return hasGameUnderWay() ? tr("¿Salir de la sala? Puedes volver con su código.") : QString();
}

void GuestRole::suspend() {
    if (hasUnfinishedGame())
        m_visit->disableAutomaticRejoin();
    else
        leave();
}

} // namespace puntigato::net
