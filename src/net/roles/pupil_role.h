#pragma once

#include "net/guest/class_guest.h"
#include "net/roles/playing_role.h"
#include "net/roles/visit.h"

namespace puntigato::net {

/// A pupils' computer in a class's room.
class PupilRole final : public PlayingRole {
    Q_OBJECT

public:
    /// The visit's guest must have just been let in.
    PupilRole(std::unique_ptr<Visit> visit, OpenGames& games, Classes& classes, const Recorder& recorder);

    ClassGuest& room() { return m_room; }
    const ClassGuest& room() const { return m_room; }
    /// A pause lifts when the link is lost. Otherwise the class would stay locked if the teacher's computer
    /// died.
    bool isPaused() const { return isConnected() && guest().status().isPaused; }

    bool isHost() const override { return false; }
    QString summary() const override;
    QString trouble() const override;
    QString questionBeforeLeaving() const override { return {}; }
    const Match* poll() const override { return m_room.poll(); }
    void leave() override { guest().leave(); }
    /// Does nothing, so the room keeps this computer's place and its pupils, as it does if the program is
    /// killed.
    void suspend() override {}

signals:
    /// Emitted twice a second. The window answers by calling `ClassGuest::show`.
    void screenWanted();

protected:
    void takeDeal() override;

private:
    std::unique_ptr<Visit> m_visit;
    ClassGuest m_room;
    QTimer m_screenTimer;
    QTimer m_lastGameOnShow; ///< Runs for a moment after a game ends, and holds the next one back.
};

} // namespace puntigato::net
