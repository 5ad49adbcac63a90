#pragma once

#include "net/rooms.h"
#include "ui/navigation/teacher_gate.h"
#include "ui/page/route.h"

namespace puntigato {

/// Decides where the router may go: which routes no longer lead anywhere, which are closed to pupils during
/// class, and which are behind the teacher's PIN.
class RouteGuard : public QObject {
    Q_OBJECT

public:
    RouteGuard(const OpenGames& games, const People& people, Classes& classes, net::Rooms& rooms,
               TeacherGate& gate);

    /// During class it is "Para hoy", or the names until somebody has picked theirs.
    Route home() const;
    /// Whether a pupil may not go there now. Such a route is stale too.
    bool isBarred(const Route& route) const;
    /// Not while hints are barred, nor during a game of the class that bars them.
    bool mayShowValues() const;
    /// Whether what the route was about has ended or changed. It is then never shown again.
    bool isStale(const Route& route) const;
    /// Whether it could be shown only after asking for the PIN.
    bool isLocked(const Route& route) const;
    /// Calls `enter` once the route may be shown: at once, or when the PIN has been given or set. By then the
    /// right class is the current one, and pupils have left the computer if the route calls for that.
    void admit(const Route& route, const std::function<void()>& enter);
    /// Whoever is there is no longer taken for the teacher, if the page is one for pupils.
    void noteShown(const Route& route);

signals:
    /// Some route may have become stale.
    void changed();

private:
    /// The id of the class, if the route is for its teacher alone; otherwise empty.
    QString classTaughtAt(const Route& route) const;
    bool isCurrent(const QString& classId) const;
    bool isForTeacher(const Route& route) const;
    /// Whether it puts pupils at a computer where any class is taught.
    bool seatsPupilsAtTeachers(const Route& route) const;

    const OpenGames& m_games;
    const People& m_people;
    Classes& m_classes;
    net::Rooms& m_rooms;
    TeacherGate& m_gate;
};

} // namespace puntigato
