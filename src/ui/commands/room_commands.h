#pragma once

#include "ui/commands/class_commands.h"
#include "ui/preferences.h"

namespace puntigato {

/// The window's commands that open, join and leave a room, with their dialogs. This class also changes the
/// page when the room calls for it: when a game starts, when a vote opens, and when pupils must pick their
/// names.
class RoomCommands : public QObject {
    Q_OBJECT

public:
    RoomCommands(Services& services, Router& router, TeacherGate& gate, ClassCommands& classes,
                 const Preferences& preferences, QWidget& dialogParent);

    /// "Jugar en red". Opens the page of the room that the window is in. Outside a room, it opens the page
    /// for joining or opening a room.
    void open();
    /// Call this at start-up. It goes back to the room that the window was in when the program was killed,
    /// and tries again to hand in any results that are waiting.
    void resume();
    /// Opens the current class's room, with this computer as the teacher's. If that room is open already, it
    /// shows the room's page.
    void openClassRoom();
    /// Shows the page of the room's open vote. Does nothing if no vote is open.
    void openPoll();
    /// Sends the current page's position to the pupils, who then vote for a move.
    void startPoll();
    void askToLeave();
    /// Lists the other class rooms that were found on the network, and joins the room that the user picks.
    /// This helps a computer that is in the wrong class's room, or that does not have the class yet.
    void askForOtherClassRoom();

private:
    /// Connects to the signals of the window's new role in a room, and opens a game room's page.
    void connectToRoomRole();
    void connectToPupilRole(net::PupilRole& pupil);
    void askForCode(const net::Endpoint& room);
    /// What this pupils' computer shows on the wall, which is the teacher's live view of all the boards.
    net::BoardOnShow screenForWall() const;
    /// Opens an unfinished game that the class's room has sent here, if its player sits at this computer and
    /// the room's own game is not on screen.
    void resumeGame(Match match);
    /// Whether the current page shows a game that one of these pupils plays.
    bool isShowingGameOf(const QStringList& pupils) const;
    bool isShowingRoomGame() const;

    Services& m_services;
    net::Rooms& m_rooms;
    Classes& m_classes;
    Router& m_router;
    TeacherGate& m_teacherGate;
    ClassCommands& m_classCommands;
    const Preferences& m_preferences;
    QWidget& m_dialogParent;
};

} // namespace puntigato
