#pragma once

#include "net/roles/playing_role.h"
#include "net/roles/room_visit.h"
#include "people/roster/people.h"

namespace puntigato::net {

/// The program's role while it plays or watches in a game room that another computer hosts.
class GuestRole final : public PlayingRole {
    Q_OBJECT

public:
    /// The room must have just admitted the guest that `visit` holds.
    GuestRole(std::unique_ptr<RoomVisit> visit, OpenGames& games, const People& people);

    bool isHost() const override { return false; }
    QString questionBeforeLeaving() const override;
    void leave() override { guest().leave(); }
    void suspend() override;

private:
    std::unique_ptr<RoomVisit> m_visit;
};

} // namespace puntigato::net
