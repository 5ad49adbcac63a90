#pragma once

#include "ui/commands/class_commands.h"
#include "ui/preferences.h"

namespace puntigato {

/// The window's commands that open, join and leave a room, with their dialogs. This object also opens a page
/// in answer to events in the room: when a game starts, when a vote opens, and when pupils must pick their
/// names.
class RoomCommands : public QObject {
    Q_OBJECT

public:
    RoomCommands(Services& services, Router& router, TeacherGate& gate, ClassCommands& classes,
                 const Preferences& preferences, QWidget& dialogParent);

    /// "Jugar en red". Opens the page of the room that the window is in. Outside a room, it opens the page
    /// for joining or opening a room.
    void openRoomPage();
    /// Call this at start-up. It goes back to the room that the window was in when the program was killed,
    /// and tries again to hand in any results that are waiting.
    void resumeRoom();
    /// Opens the current class's room, with this computer as the teacher's. If that room is open already, it
    /// shows the room's page.
    void openClassRoom();
    /// Shows the page of the room's open vote. Does nothing if no vote is open.
    void openPoll();
    /// Sends the current page's position to the pupils, who then vote for a move.
    void startPoll();
    void askToLeave();
    /// Returns whether the window may close. If it hosts a class's room that pupils are in, it returns false
    /// and asks for the PIN and for confirmation, which calls `closeAnyway`.
    bool mayClose(const std::function<void()>& closeAnyway);
    /// Lists the rooms of other classes that were found on the network, and joins the room that the user
    /// picks. This helps a computer that is in the wrong class's room, or that does not have the class yet.
    void askForOtherClassRoom();

private:
    /// Runs when the window's `RoomRole` changes, and connects to the new role's signals. If the new role is
    /// the host or a guest of a game room, it also opens that room's page.
    void connectToRoomRole();
    void connectToPupilRole(net::PupilRole& pupil);
    void askForCodeAndJoin(const net::Endpoint& room);
    /// Returns the board that this pupils' computer sends to the teacher's wall, which is the live view of
    /// every computer's board.
    net::BoardOnShow boardForWall() const;
    /// Opens an unfinished game that the teacher's computer has sent to this computer. Does nothing if the
    /// game's player is not seated here, or if a game that the room hosts is on screen.
    void resumeReceivedGame(Match match);
    /// Whether the current page shows a game that one of these pupils plays.
    bool isShowingGameOf(const QStringList& pupilIds) const;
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
