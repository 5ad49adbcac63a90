#pragma once

#include "net/guest/class_guest.h"
#include "net/roles/playing_role.h"
#include "net/roles/room_visit.h"

namespace puntigato::net {

/// The program's role on a pupils' computer that has joined a class's room.
class PupilRole final : public PlayingRole {
    Q_OBJECT

public:
    /// The room must have just admitted the guest that `visit` holds.
    PupilRole(std::unique_ptr<RoomVisit> visit, OpenGames& games, Classes& classes,
              const PupilResultsRecorder& recorder);

    ClassGuest& room() { return m_room; }
    const ClassGuest& room() const { return m_room; }
    /// Whether the teacher has paused the class. It is false while the link is down, so that the pupils do
    /// not stay locked out if the teacher's computer dies.
    bool isPaused() const { return isConnected() && guest().status().isPaused; }

    bool isHost() const override { return false; }
    QString summary() const override;
    QString holdUpMessage() const override;
    QString questionBeforeLeaving() const override { return {}; }
    const Match* positionBeingVotedOn() const override { return m_room.positionBeingVotedOn(); }
    void leave() override { guest().leave(); }
    /// Does nothing. The room then keeps this computer's number and pupils, just as if the program had been
    /// killed.
    void suspend() override {}

signals:
    /// Emitted twice a second to ask which board is on show. The receiver answers by calling
    /// `ClassGuest::show`.
    void boardOnShowRequested();

protected:
    void handleGameAssigned() override;

private:
    std::unique_ptr<RoomVisit> m_visit;
    ClassGuest m_room;
    QTimer m_boardReportTimer;
    /// Runs for four seconds after a game ends, during which the next game is not shown.
    QTimer m_finishedGameTimer;
};

} // namespace puntigato::net
