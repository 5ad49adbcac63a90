#pragma once

#include "net/guest/class_search.h"
#include "net/roles/guest_role.h"
#include "net/roles/host_role.h"
#include "net/roles/joining_role.h"
#include "net/roles/pupil_role.h"
#include "net/roles/teacher_role.h"

namespace puntigato::net {

/// Opens, joins and leaves rooms for the graphical program. A room is a game or a class that one computer
/// hosts on the local network. The program is in one room at most, and opens no socket until it needs one.
/// These functions throw a Problem when they fail.
class Rooms : public QObject {
    Q_OBJECT

public:
    Rooms(OpenGames& games, const People& people, Classes& classes, const PupilResultsRecorder& recorder,
          ListenOption listen);

    const ListenOption& listen() const { return m_listen; }
    Store& store() const { return m_games.saved().store(); }
    /// What the program is doing in its room, such as hosting or playing. Null if it is in no room, or if its
    /// role is not of that type. The pointer is valid until `roleChanged`.
    template <typename Role = RoomRole>
    Role* role() const {
        return qobject_cast<Role*>(m_role.get());
    }

    /// The teacher's side of the current class's room. Null unless this program is hosting that room.
    ClassHost* hostOfCurrentClass() const;
    /// Whether a room is sending the current class's tasks and results to or from this computer, so that
    /// nobody has to carry files.
    bool syncsCurrentClass() const;
    /// Whether it is class time here, in which the window shows only what the class needs. That is so while
    /// pupils have picked their names, or the window is in its class's room.
    bool isClassTime() const { return m_classes.hasSeatedPupils() || isInClassRoom(); }
    /// Whether this is a pupils' computer that has entered a class's room and received the class.
    bool isInClassRoom() const;
    /// Whether this pupils' computer is in its class's room and the link is up. Only the teacher can then end
    /// class time.
    bool isConnectedToClassRoom() const { return isInClassRoom() && m_role->isConnected(); }
    /// Whether a pupil here is in the middle of a tournament game.
    bool isAtTable() const;
    /// The class rooms that the search has found and that the user could choose instead. The room that this
    /// window is in is left out. While the window is in no class's room, so are the rooms that it would enter
    /// by itself.
    QList<ClassSearch::Found> otherClassRooms() const;
    /// The folder of a game room that the graphical program hosted here and that can be reopened, if there is
    /// one.
    std::optional<RoomFolder> roomToReopen() const;

    // Hosts a room for one game, which starts as `first`. This function, `reopen`, `openClass`, `join` and
    // `joinClass` all leave the present room first.
    void open(const Match& first, MachinePace pace);
    void reopen(const RoomFolder& folder, MachinePace pace);
    /// Hosts the room of the current class.
    void openClass();
    void join(const Endpoint& room, const Hello& hello);

    /// Joins the room of a class that is on this computer. The class file's pass replaces the code.
    void joinClass(const ClassSearch::Found& found);
    /// Goes back to the room that the program was in when it was killed, and returns whether there was such a
    /// room. If there was none, and this computer has ever joined a class's room, it searches for that room
    /// for ten minutes.
    bool resume(MachinePace pace);

    /// Searches the network for an hour, if this computer has a class whose room it could enter. The program
    /// joins that room as soon as it opens, unless it is in a room by then.
    void lookForClass() { lookForClass(std::chrono::hours(1)); }
    /// Unseats the pupils, and leaves the class's room. The program joins the room again if it finds it open
    /// within ten minutes.
    void endClass();
    // `leave` and `suspend` call the role's function of the same name, and then destroy the role.
    void leave() { endRole(&RoomRole::leave); }
    void suspend() { endRole(&RoomRole::suspend); }

    /// Calls `Classes::seat`, and tells the class's room if the window is in it.
    void seat(const QStringList& pupils);
    /// Calls `Classes::unseatPupils`, and tells the class's room if the window is in it. A pupils' computer
    /// also starts looking for its class's room.
    void unseatPupils();

signals:
    /// Emitted when the result of `role` has changed. The previous role is destroyed right after this signal.
    void roleChanged();
    /// Emitted, after `roleChanged`, when an attempt to join a room has failed.
    void joinFailed(puntigato::net::Failure failure);
    /// Emitted when a class's room closes, expels this computer, or refuses to let it in without a code.
    void leftClass(puntigato::net::Failure failure);
    /// Emitted when the result of `otherClassRooms` may have changed.
    void searchChanged();
    // `changed`, `pollChanged` and `resultsChanged` forward the signals of the present role. `changed` is
    // also emitted after `roleChanged`.
    void changed();
    void pollChanged();
    void resultsChanged();

private:
    /// Starts hosting the room in that folder.
    void startHosting(const RoomFolder& folder, MachinePace pace, const std::optional<Match>& first = {});
    void lookForClass(std::chrono::minutes duration);
    void stopSearching();
    void joinRoomIfFound();
    /// Sets a `JoiningRole`, which lasts until the room admits or refuses this computer.
    void beginJoining(std::unique_ptr<RoomVisit> visit);
    void noteRefusal(const Guest& guest);
    void noteEndOfClass(Failure failure);
    /// Replaces the `JoiningRole` with a `GuestRole` or a `PupilRole`, once the room has admitted this
    /// computer.
    void finishJoining(JoiningRole& joining);
    void endRole(void (RoomRole::*leavingFunction)());
    /// Replaces the present role, emits the signals, and returns the previous role.
    std::unique_ptr<RoomRole> setRole(std::unique_ptr<RoomRole> role);

    OpenGames& m_games;
    const People& m_people;
    Classes& m_classes;
    const PupilResultsRecorder& m_recorder;
    ListenOption m_listen;
    std::unique_ptr<RoomRole> m_role;
    std::unique_ptr<ClassSearch> m_search;
    QTimer m_searchEndTimer;
};

} // namespace puntigato::net
