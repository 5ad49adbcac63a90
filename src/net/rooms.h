#pragma once

#include "net/guest/class_search.h"
#include "net/roles/guest_role.h"
#include "net/roles/host_role.h"
#include "net/roles/joining_role.h"
#include "net/roles/pupil_role.h"
#include "net/roles/teacher_role.h"

namespace puntigato::net {

/// Opens, joins and leaves rooms for a window. A room is a game or a class that one computer hosts on the
/// local network. A window is in one room at most, and opens no socket until it looks for one. These
/// functions throw a Problem when they fail.
class Rooms : public QObject {
    Q_OBJECT

public:
    Rooms(OpenGames& games, const People& people, Classes& classes, const Recorder& recorder, Listen listen);

    const Listen& listen() const { return m_listen; }
    Store& store() const { return m_games.saved().store(); }
    /// Null unless this window is in a room, in a role of that type. The pointer is valid until
    /// `roleChanged`.
    template <typename Role = RoomRole>
    Role* role() const {
        return qobject_cast<Role*>(m_role.get());
    }

    /// Null unless this window has the current class's room open.
    ClassHost* hostOfCurrentClass() const;
    /// Whether a room is sending the current class's tasks and results to or from this computer, so that
    /// nobody has to carry files.
    bool syncsCurrentClass() const;
    /// Whether it is class time here: pupils have picked their names, or the window is in its class's room.
    bool isInClass() const { return m_classes.isSeated() || isInClassRoom(); }
    /// Whether this is a pupils' computer that has entered a class's room and received the class.
    bool isInClassRoom() const;
    /// Whether the window is connected to its class's room, in which case only the teacher can end class
    /// time.
    bool isHeldInClass() const { return isInClassRoom() && m_role->isConnected(); }
    /// Whether a pupil here has a tournament's game to finish.
    bool isAtTable() const;
    /// The rooms of classes that the search has found, except the one that this window is in. Outside a
    /// class's room, it lists only those whose class is not on this computer.
    QList<ClassSearch::Found> otherClassRooms() const;
    /// The folder of a game room that a window hosted here and that can be reopened, if there is one.
    std::optional<RoomFolder> roomToReopen() const;

    // The next five functions first leave the present room.
    /// Hosts a room for one game, which starts as `first`.
    void open(const Match& first, Pace pace);
    void reopen(const RoomFolder& folder, Pace pace);
    /// Hosts the room of the current class.
    void openClass();
    void join(const Endpoint& room, const Hello& hello);

    /// Joins the room of a class that is on this computer. The class file's pass replaces the code.
    void joinClass(const ClassSearch::Found& found);
    /// Goes back to the room that a window was in when the program was killed, and returns whether there was
    /// one. If not, a computer that has been in a class's room before looks for that room for some minutes.
    bool resume(Pace pace);

    /// Searches the network for an hour, if this computer has a class whose room it could enter. The window
    /// enters that room as soon as it opens, unless it is in a room by then.
    void lookForClass() { lookForClass(std::chrono::hours(1)); }
    /// Unseats the pupils, and leaves the class's room. The window enters the room again if it reopens soon.
    void endClass();
    // These two call `RoomRole::leave` or `RoomRole::suspend`, and destroy the role.
    void leave() { endRole(&RoomRole::leave); }
    void suspend() { endRole(&RoomRole::suspend); }

    /// Calls `Classes::seat`, and tells the class's room if the window is in it.
    void seat(const QStringList& pupils);
    /// Calls `Classes::standUp`, and tells the class's room if the window is in it. A pupils' computer also
    /// starts looking for its class's room.
    void standUp();

signals:
    /// The window has another role, or none. The previous role is destroyed right after this signal.
    void roleChanged();
    /// A room did not let this window in. Emitted after `roleChanged`.
    void joinFailed(puntigato::net::Failure failure);
    /// A class's room has closed, has sent this computer away, or has not let it in without a code.
    void leftClass(puntigato::net::Failure failure);
    /// The result of `otherClassRooms` may have changed.
    void searchChanged();
    // These three forward the role's signals. `changed` is also emitted after `roleChanged`.
    void changed();
    void pollChanged();
    void resultsChanged();

private:
    /// Starts hosting the room in that folder.
    void serve(const RoomFolder& folder, Pace pace, const std::optional<Match>& first = {});
    void lookForClass(std::chrono::minutes duration);
    void stopLooking();
    void enterRoomFound();
    /// Takes the `JoiningRole` until the visit is let in or refused.
    void call(std::unique_ptr<Visit> visit);
    void noteRefusal(const Guest& guest);
    void noteEndOfClass(Failure failure);
    /// Replaces the `JoiningRole` with that of a guest or a pupil, once the room has let the window in.
    void enter(JoiningRole& joining);
    void endRole(void (RoomRole::*farewell)());
    /// Returns the previous role.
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
