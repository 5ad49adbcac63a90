#pragma once

#include "net/guest/news.h"
#include "net/roles/room_role.h"
#include "net/roles/visit.h"

namespace puntigato::net {

/// A window that has called a room and has not been let in yet, and so does not know whether it is a class's.
class JoiningRole final : public RoomRole {
    Q_OBJECT

public:
    explicit JoiningRole(std::unique_ptr<Visit> visit) : m_visit(std::move(visit)) {
        connect(&guest(), &Guest::changed, this, &RoomRole::changed);
    }

    Guest& guest() const { return *m_visit->guest(); }
    /// For the role that follows this one. Nothing may be asked of this one afterwards.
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
