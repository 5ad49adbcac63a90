#pragma once

#include "net/protocol/discovery.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// Looks for the rooms of classes nearby, and recognises those whose class is on this computer.
class ClassSearch : public QObject {
    Q_OBJECT
public:
    struct Found {
        DiscoveredRoom room;
        /// The id of the room's class. Empty if this computer does not have that class.
        QString classId;
    };

    /// `classes` must outlive the search.
    ClassSearch(const Classes& classes, const ListenOption& listen);

    /// Whether this computer has a class whose room it could enter without typing a code.
    static bool hasClassToFind(const Classes& classes);
    /// Whether this computer has ever entered the room of one of its classes.
    static bool hasBeenInARoom(const Classes& classes);

    /// The rooms found so far, with the current class's first.
    QList<Found> rooms() const;
    /// The first of `rooms` whose class is on this computer, and that has not turned this computer away.
    std::optional<Found> roomToEnter() const;
    void noteRefusal(const Endpoint& where) { m_roomsThatRefused << where; }

signals:
    void changed();

private:
    const Classes& m_classes;
    RoomFinder m_finder;
    QList<Endpoint> m_roomsThatRefused;
};

} // namespace puntigato::net
