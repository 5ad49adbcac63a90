#pragma once

#include "net/roles/guest_role.h"
#include "net/roles/host_role.h"
#include "net/roles/joining_role.h"
#include "net/roles/pupil_role.h"
#include "net/roles/teacher_role.h"

namespace puntigato::net {

/// The ways into a room and out of it. A window is in one room at most, and has no socket until then. What
/// cannot be done throws a Problem.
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
    /// A game room that was open here, and whose game is unfinished.
    std::optional<RoomFolder> keptRoom() const;

    // These first leave the present room.
    void open(const Match& first, Pace pace);
    void reopen(const RoomFolder& folder, Pace pace);
    /// The current class's: the same one again, if it was not closed.
    void openClass();
    void join(const Endpoint& room, const Hello& hello);

    /// Goes back to the room that a window was in when it was killed. Returns whether there was one.
    bool resume(Pace pace);
    // As the role's own.
    void leave() { endRole(&RoomRole::leave); }
    void suspend() { endRole(&RoomRole::suspend); }

    /// As `Classes::seat`, and a class's room is told.
    void seat(const QStringList& pupils);
    /// As `Classes::standUp`, and a class's room is told.
    void standUp();

signals:
    /// There is another role, or none. The last one is destroyed right after.
    void roleChanged();
    /// A room did not let this window in. It follows `roleChanged`.
    void joinFailed(puntigato::net::Failure failure);
    // As the role says them. The first also follows `roleChanged`.
    void changed();
    void pollChanged();
    void resultsChanged();

private:
    void serve(const RoomFolder& folder, Pace pace, const std::optional<Match>& first = {});
    void call(std::unique_ptr<Visit> visit);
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
};

} // namespace puntigato::net
