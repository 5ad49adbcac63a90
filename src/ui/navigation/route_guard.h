#pragma once

#include "net/rooms.h"
#include "ui/navigation/teacher_gate.h"
#include "ui/page/route.h"

namespace puntigato {

/// Decides which routes the router may open. A route is "stale" when the thing that its page shows, such as a
/// game, no longer exists. It is "barred" when pupils may not open it now, and "locked" when it needs the
/// teacher's PIN.
class RouteGuard : public QObject {
    Q_OBJECT

public:
    RouteGuard(const OpenGames& games, const People& people, Classes& classes, net::Rooms& rooms,
               TeacherGate& gate);

    /// The route of the home page. During class this is "Para hoy", or the list of names until a pupil has
    /// picked a name.
    Route home() const;
    /// Whether the route's page is closed to pupils now. A barred route also counts as stale.
    bool isBarredToPupils(const Route& route) const;
    /// Whether pages that reveal the values of moves, such as the analysis board and the review, may be
    /// opened. They are closed while the teacher has barred hints. During class time they are also closed
    /// until a pupil has picked a name, and while any open, unfinished game bars hints.
    bool mayShowMoveValues() const;
    /// Whether the thing that the route's page shows has ended or changed. Examples are a deleted game and a
    /// closed vote. The router drops a stale route and never shows it again.
    bool isStale(const Route& route) const;
    /// Whether the route's page could be shown only after asking for the PIN.
    bool isLocked(const Route& route) const;
    /// Calls `enter` when the route may be shown: at once, or after the user has typed or set the PIN. It
    /// never calls `enter` for a barred route. If the route names a class, that class is made current before
    /// the call. If the route leads to a teacher's page or to the list of names, the pupils at this computer
    /// are unseated before the call.
    void checkAccessThen(const Route& route, const std::function<void()>& enter);
    /// The router calls this for each page that it shows. If the page is meant for pupils, this locks the
    /// `TeacherGate`, so that the PIN is needed again to open a teacher's page.
    void onRouteShown(const Route& route);

signals:
    /// Something has changed in the games, people, classes or rooms, so routes that were valid may be stale
    /// now.
    void changed();

private:
    /// For a route to the teacher's page, to a tournament or to a vote that this computer runs, the id of its
    /// class. Empty for any other route.
    QString classIdOfTeacherRoute(const Route& route) const;
    bool isCurrentClass(const QString& classId) const;
    bool isForTeacher(const Route& route) const;
    /// Whether the route lets pupils use a computer where some class is taught. The teacher must set a PIN
    /// before such a route opens.
    bool letsPupilsUseTeachersComputer(const Route& route) const;

    const OpenGames& m_games;
    const People& m_people;
    Classes& m_classes;
    net::Rooms& m_rooms;
    TeacherGate& m_teacherGate;
};

} // namespace puntigato
