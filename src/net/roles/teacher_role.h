#pragma once

#include "net/host/class_host.h"
#include "net/roles/room_role.h"

namespace puntigato::net {

/// The host of a class's room. The teacher has no seat at any table.
class TeacherRole final : public RoomRole {
    Q_OBJECT

public:
    /// The host must be listening, and `room` must have been made for that host.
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
    /// If games are under way the room is not closed, so the class waits for this window as it does if the
    /// program is killed. Otherwise this calls `leave`.
    void suspend() override;

private:
    std::unique_ptr<Host> m_host;
    std::unique_ptr<ClassHost> m_room;
    QTimer m_nextChange; ///< Gathers a class's many changes into one `changed` signal every 100 ms.
};

} // namespace puntigato::net
