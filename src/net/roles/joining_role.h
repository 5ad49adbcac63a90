#pragma once

#include "net/guest/room_wording.h"
#include "net/roles/room_role.h"
#include "net/roles/visit.h"

namespace puntigato::net {

/// A window that has called a room and has not been let in yet. It does not know yet whether the room is for
/// a game or for a class.
class JoiningRole final : public RoomRole {
    Q_OBJECT

public:
    explicit JoiningRole(std::unique_ptr<Visit> visit) : m_visit(std::move(visit)) {
        connect(&guest(), &Guest::changed, this, &RoomRole::changed);
    }

    Guest& guest() const { return *m_visit->guest(); }
    /// Hands the visit to the role that follows this one. This object must not be used afterwards.
    std::unique_ptr<Visit> takeVisit() { return std::move(m_visit); }

    bool isHost() const override { return false; }
    bool isConnected() const override { return false; }
    QString summary() const override { return {}; }
    QString trouble() const override { return troubleOf(guest()); }
    QString questionBeforeLeaving() const override { return {}; }
    void leave() override { guest().leave(); }
    void suspend() override { leave(); }

private:
    std::unique_ptr<Visit> m_visit;
};

} // namespace puntigato::net
