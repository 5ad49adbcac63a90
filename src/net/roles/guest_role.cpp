#include "net/roles/guest_role.h"

namespace puntigato::net {

// The local person is looked up by the name that this guest asked for. The seat's name would not do, since
// the host may have changed it.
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
