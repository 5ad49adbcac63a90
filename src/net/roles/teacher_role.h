#pragma once

#include "net/host/class_host.h"
#include "net/roles/room_role.h"

namespace puntigato::net {

/// The host of a class's room. It has no seat there.
class TeacherRole final : public RoomRole {
    Q_OBJECT

public:
    /// The host must be listening, and `room` must be its own.
    TeacherRole(std::unique_ptr<Host> host, std::unique_ptr<ClassHost> room);

    Host& host() const { return *m_host; }
    ClassHost& room() const { return *m_room; }

    bool isHost() const override { return true; }
    bool isConnected() const override { return true; }
    QString summary() const override;
    QString trouble() const override;
    QString questionBeforeLeaving() const override;
    const Match* poll() const override { return m_room->poll(); }
    void leave() override;
    /// With games under way, the class waits for this window as for one that was killed.
    void suspend() override;

private:
    std::unique_ptr<Host> m_host;
    std::unique_ptr<ClassHost> m_room;
    QTimer m_nextChange; ///< A class's many changes are told together.
};

} // namespace puntigato::net
