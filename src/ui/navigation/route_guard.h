#pragma once

#include "net/rooms.h"
#include "ui/navigation/teacher_gate.h"
#include "ui/page/route.h"

namespace puntigato {

/// Decides where the router may go. A route is stale when its subject no longer exists, barred when pupils
/// may not open it now, and locked when it needs the teacher's PIN.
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
    /// opened. They may not while hints are barred. During class they also may not before a pupil has picked
    /// a name, or while an unfinished game that bars hints is open.
    bool mayShowMoveValues() const;
    /// Whether the route's subject has ended or changed, as with a deleted game or a closed vote. The router
    /// drops a stale route and never shows it again.
    bool isStale(const Route& route) const;
    /// Whether the route's page could be shown only after asking for the PIN.
    bool isLocked(const Route& route) const;
    /// Calls `enter` when the route may be shown: at once, or after the user has typed or set the PIN. It
    /// never calls `enter` for a barred route. Before the call, it makes the route's class the current class,
    /// and signs out the pupils if the page is for the teacher or is the list of names.
    void checkAccessThen(const Route& route, const std::function<void()>& enter);
    /// The router calls this for each page that it shows. A page for pupils locks the teacher's pages, so
    /// that they ask for the PIN again.
    void onRouteShown(const Route& route);

signals:
    /// Some route may have become stale.
    void changed();

private:
    /// For a route to the teacher's page or to a tournament, the id of its class. Empty for any other route.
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
