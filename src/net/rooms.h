#pragma once

#include "net/guest/class_search.h"
#include "net/roles/guest_role.h"
#include "net/roles/host_role.h"
#include "net/roles/joining_role.h"
#include "net/roles/pupil_role.h"
#include "net/roles/teacher_role.h"

namespace puntigato::net {

/// The ways into a room and out of it. A window is in one room at most, and has no socket until it looks for
/// one. What cannot be done throws a Problem.
class Rooms : public QObject {
    Q_OBJECT

public:
    Rooms(OpenGames& games, const People& people, Classes& classes, const Recorder& recorder, Listen listen);

    const Listen& listen() const { return m_listen; }
    Store& store() const { return m_games.saved().store(); }
    /// Null unless this window is in a room, in a role of that type. It lasts until `roleChanged`.
    template <typename Role = RoomRole>
    Role* role() const {
        return qobject_cast<Role*>(m_role.get());
    }

    /// Null unless this window has the current class's room open.
    ClassHost* hostOfCurrentClass() const;
    /// Whether the current class's work and results travel by themselves, to or from here.
    bool carriesCurrentClass() const;
    /// Whether it is class time here: pupils have picked their names, or the window is in its class's room.
    bool isInClass() const { return m_classes.isSeated() || isInClassRoom(); }
    bool isInClassRoom() const;
    /// Whether only the teacher can end that.
    bool isHeldInClass() const { return isInClassRoom() && m_role->isConnected(); }
    /// Whether a pupil here has a tournament's game to finish.
    bool isAtTable() const;
    /// The rooms of classes that the search has found, but for the one that this window is in.
    QList<ClassSearch::Found> otherClassRooms() const;
    /// A game room that was open here, and whose game is unfinished.
    std::optional<RoomFolder> keptRoom() const;

    // These first leave the present room.
    void open(const Match& first, Pace pace);
    void reopen(const RoomFolder& folder, Pace pace);
    /// The current class's.
    void openClass();
    void join(const Endpoint& room, const Hello& hello);

    /// With no code: the class is here.
    void joinClass(const ClassSearch::Found& found);
    /// Goes back to the room that a window was in when it was killed, and returns whether there was one. If
    /// not, a computer that has been in a class's room looks for it for some minutes.
    bool resume(Pace pace);

    /// For the length of a lesson, if there is a class to find. Unless the window is in a room by then, it
    /// enters that class's as soon as it is open.
    void lookForClass() { lookForClass(std::chrono::hours(1)); }
    /// The pupils leave the computer, and so does the window its class's room. It goes back if that room
    /// opens again soon.
    void endClass();
    // As the role's own.
    void leave() { endRole(&RoomRole::leave); }
    void suspend() { endRole(&RoomRole::suspend); }

    /// As `Classes::seat`, and a class's room is told.
    void seat(const QStringList& pupils);
    /// As `Classes::standUp`. A class's room is told, and is looked for.
    void standUp();

signals:
    /// There is another role, or none. The last one is destroyed right after.
    void roleChanged();
    /// A room did not let this window in. It follows `roleChanged`.
    void joinFailed(puntigato::net::Failure failure);
    /// A class's room has closed, has sent this computer away, or has not let it in without a code.
    void leftClass(puntigato::net::Failure failure);
    /// What `otherClassRooms` says.
    void searchChanged();
    // As the role says them. The first also follows `roleChanged`.
    void changed();
    void pollChanged();
    void resultsChanged();

private:
    void serve(const RoomFolder& folder, Pace pace, const std::optional<Match>& first = {});
    void lookForClass(std::chrono::minutes patience);
    void stopLooking();
    void enterRoomFound();
    void call(std::unique_ptr<Visit> visit);
    void noteRefusal(const Guest& guest);
    void noteEndOfClass(Failure failure);
    void enter(JoiningRole& joining);
    void endRole(void (RoomRole::*farewell)());
    /// Returns the last one.
    std::unique_ptr<RoomRole> setRole(std::unique_ptr<RoomRole> role);

    OpenGames& m_games;
    const People& m_people;
    Classes& m_classes;
    const Recorder& m_recorder;
    Listen m_listen;
    std::unique_ptr<RoomRole> m_role;
    std::unique_ptr<ClassSearch> m_search;
    QTimer m_endOfSearch;
};

} // namespace puntigato::net
