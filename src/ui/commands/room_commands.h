#pragma once

#include "ui/commands/class_commands.h"
#include "ui/preferences.h"

namespace puntigato {

/// The ways into a room and out of it, with their questions. It also takes the window wherever the room
/// leads: to a game that is dealt, a vote, or the names of a class.
class RoomCommands : public QObject {
    Q_OBJECT

public:
    RoomCommands(Services& services, Router& router, TeacherGate& gate, ClassCommands& classes,
                 const Preferences& preferences, QWidget& dialogParent);

    /// "Jugar en red": the room's own page, or else the one that leads into a room.
    void open();
    /// At the start: goes back to a room that was left by a kill, and on with results that are waiting.
    void resume();
    /// The current class's.
    void openClassRoom();
    /// The vote that is open, if there is one.
    void openPoll();
    /// Has the class vote on the position on show.
    void askClass();
    void askToLeave();
    /// For a computer that is in the wrong class's room, or has found one of a class that it does not know.
    void askForOtherClassRoom();

private:
    void followRole();
    void followPupil(net::PupilRole& pupil);
    void askForCode(const net::Endpoint& room);
    net::Screen screenForWall() const;
    void resumeGame(Match match);
    bool isOnGameOf(const QStringList& pupils) const;
    bool isOnRoomsGame() const;

    Services& m_services;
    net::Rooms& m_rooms;
    Classes& m_classes;
    Router& m_router;
    TeacherGate& m_gate;
    ClassCommands& m_classCommands;
    const Preferences& m_preferences;
    QWidget& m_dialogParent;
};

} // namespace puntigato
