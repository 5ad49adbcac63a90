#pragma once

#include "net/host/class_host.h"
#include "net/roles/room_role.h"

namespace puntigato::net {

/// The program's role on the teacher's computer while it hosts a class's room. The teacher has no seat at any
/// table.
class TeacherRole final : public RoomRole {
    Q_OBJECT

public:
    /// The host must be listening, and `room` must have been made for that host.
    TeacherRole(std::unique_ptr<Host> host, std::unique_ptr<ClassHost> room);

    Host& host() const { return *m_host; }
    ClassHost& room() const { return *m_room; }
    /// How many of the pupils' computers are in the room now.
    int connectedComputerCount() const;

    bool isHost() const override { return true; }
    bool isConnected() const override { return true; }
    QString summary() const override;
    QString holdUpMessage() const override;
    QString questionBeforeLeaving() const override;
    const Match* positionBeingVotedOn() const override { return m_room->poll().position(); }
    void leave() override;
    /// Calls `leave` if no game is under way. Otherwise the room is left unclosed, as if the program had been
    /// killed, so the pupils' computers wait for it to come back.
    void suspend() override;

private:
    std::unique_ptr<Host> m_host;
    std::unique_ptr<ClassHost> m_room;
    /// Limits the `changed` signal to one every 100 ms, since a class causes many changes.
    QTimer m_changedSignalTimer;
};

} // namespace puntigato::net
