#pragma once

#include "net/protocol/discovery.h"
#include "school/classroom/classes.h"

namespace puntigato::net {

/// Looks for the rooms of classes nearby, and knows those whose class is at this computer.
class ClassSearch : public QObject {
    Q_OBJECT
public:
    struct Found {
        Sighting room;
        QString classId; ///< Empty for a class that is not here.
    };

    /// The classes must outlive it.
    ClassSearch(const Classes& classes, const Listen& listen);

    /// Whether there is any class here whose room this computer could enter with no code.
    static bool hasClassToFind(const Classes& classes);
    static bool hasBeenInARoom(const Classes& classes);

    /// The current class's first.
    QList<Found> rooms() const;
    /// The first of those that is known, and has not turned this computer away.
    std::optional<Found> roomToEnter() const;
    void noteRefusal(const Endpoint& where) { m_refusals << where; }

signals:
    void changed();

private:
    const Classes& m_classes;
    Finder m_finder;
    QList<Endpoint> m_refusals;
};

} // namespace puntigato::net
