#pragma once

#include "net/roles/playing_role.h"
#include "net/roles/visit.h"
#include "people/roster/people.h"

namespace puntigato::net {

/// A player or a spectator in somebody else's room for one game.
class GuestRole final : public PlayingRole {
    Q_OBJECT

public:
    /// The visit's guest must have just been let in.
    GuestRole(std::unique_ptr<Visit> visit, OpenGames& games, const People& people);

    bool isHost() const override { return false; }
    QString questionBeforeLeaving() const override;
    void leave() override { guest().leave(); }
    void suspend() override;

private:
    std::unique_ptr<Visit> m_visit;
};

} // namespace puntigato::net
