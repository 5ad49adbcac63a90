#pragma once

#include "net/guest/room_wording.h"
#include "net/roles/room_role.h"
#include "net/roles/room_visit.h"

namespace puntigato::net {

/// The program's role while it is connecting to a room and has not been admitted yet. Once it is admitted,
/// `Rooms` replaces this role with a `GuestRole` in a game room, or a `PupilRole` in a class's room.
class JoiningRole final : public RoomRole {
    Q_OBJECT

public:
    explicit JoiningRole(std::unique_ptr<RoomVisit> visit) : m_visit(std::move(visit)) {
        connect(&guest(), &Guest::changed, this, &RoomRole::changed);
    }

    Guest& guest() const { return *m_visit->guest(); }
    /// Gives up the connection to the room, so that the next role can own it. This object must not be used
    /// afterwards.
    std::unique_ptr<RoomVisit> takeVisit() { return std::move(m_visit); }

    bool isHost() const override { return false; }
    bool isConnected() const override { return false; }
    QString summary() const override { return {}; }
    QString holdUpMessage() const override { return describeHoldUp(guest()); }
    QString questionBeforeLeaving() const override { return {}; }
    void leave() override { guest().leave(); }
    void suspend() override { leave(); }

private:
    std::unique_ptr<RoomVisit> m_visit;
};

} // namespace puntigato::net
