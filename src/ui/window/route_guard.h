#pragma once

#include "net/rooms.h"
#include "ui/page/route.h"

class QWidget;

namespace puntigato {

/// Decides where the router may go: which routes no longer lead anywhere, and which are behind a class's PIN.
class RouteGuard : public QObject {
    Q_OBJECT

public:
    RouteGuard(const OpenGames& games, Classes& classes, net::Rooms& rooms, QWidget& dialogParent);

    /// Whether what the route was about has ended or changed. It is then never shown again.
    bool isStale(const Route& route) const;
    /// Whether it could be shown only after asking for the PIN.
    bool isLocked(const Route& route) const;
    /// Calls `enter` once the route may be shown: at once, or when the PIN has been given. By then the right
    /// class is the current one, and pupils have left the computer if the route calls for that.
    void admit(const Route& route, const std::function<void()>& enter);
    /// Whoever is there is no longer taken for the teacher, if the page is one for pupils.
    void noteShown(const Route& route);
    /// Asks for the class's PIN, unless it has none or no pupil has been here since it was given.
    void asTeacher(const QString& classId, const std::function<void()>& then);

signals:
    /// Some route may have become stale.
    void changed();

private:
    /// The id of the class, if the route is for its teacher alone; otherwise empty.
    QString classTaughtAt(const Route& route) const;
    bool isCurrent(const QString& classId) const;
    bool needsPin(const QString& classId) const;

    Classes& m_classes;
    net::Rooms& m_rooms;
    QWidget& m_dialogParent;
    QString m_unlockedClass;
};

} // namespace puntigato
