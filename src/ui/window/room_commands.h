#pragma once

#include "ui/preferences.h"
#include "ui/window/class_commands.h"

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
    /// After a kill.
    void resume();
    /// The current class's.
    void openClassRoom();
    /// The vote that is open, if there is one.
    void openPoll();
    /// Has the class vote on the position on show.
    void askClass();
    void askToLeave();

private:
    void followRole();
    void followPupil(net::PupilRole& pupil);
    bool isOnRoomsGame() const;

    net::Rooms& m_rooms;
    Classes& m_classes;
    Router& m_router;
    TeacherGate& m_gate;
    ClassCommands& m_classCommands;
    const Preferences& m_preferences;
    QWidget& m_dialogParent;
};

} // namespace puntigato
