#pragma once

#include "net/guest/class_guest.h"
#include "net/roles/playing_role.h"
#include "net/roles/visit.h"

namespace puntigato::net {

/// A pupils' computer in a class's room.
class PupilRole final : public PlayingRole {
    Q_OBJECT

public:
    /// Its guest has just been let in.
    PupilRole(std::unique_ptr<Visit> visit, OpenGames& games, Classes& classes, const Recorder& recorder);

    ClassGuest& room() { return m_room; }
    const ClassGuest& room() const { return m_room; }
    /// A pause lifts when the link is lost, or a teacher whose computer has died would leave the class
    /// locked.
    bool isPaused() const { return isConnected() && guest().status().isPaused; }

    bool isHost() const override { return false; }
    QString summary() const override;
    QString trouble() const override;
    QString questionBeforeLeaving() const override { return {}; }
    const Match* poll() const override { return m_room.poll(); }
    void leave() override { guest().leave(); }
    /// The class keeps this computer's place, and its pupils, as for one that was killed.
    void suspend() override {}

signals:
    /// Twice a second. The window answers with `ClassGuest::show`.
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
