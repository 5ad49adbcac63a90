#include "net/guest/class_search.h"

namespace puntigato::net {
namespace {

/// Returns the classes for which this is a pupils' computer: it has the class's room pass, but not the
/// teacher's key.
QList<SchoolClass> classesAttendedHere(const Classes& classes) {
    QList<SchoolClass> attended = classes.all();
    attended.removeIf(
        [&](const SchoolClass& group) { return group.roomPass.isEmpty() || classes.hasKeyOf(group.id); });
    return attended;
}

QList<QHostAddress> lastAddressesOfRooms(const Classes& classes) {
    QList<QHostAddress> addresses;
    for (const SchoolClass& group : classesAttendedHere(classes))
        if (const QHostAddress address(classes.folderOf(group).localStateOrDefault().roomAddress);
            !address.isNull())
            addresses << address;
    return addresses;
}

} // namespace

ClassSearch::ClassSearch(const Classes& classes, const ListenOption& listen)
    : m_classes(classes), m_finder(listen, lastAddressesOfRooms(classes)) {
    connect(&m_finder, &RoomFinder::changed, this, [this] {
        // Forget the refusals of rooms that have closed, since they may let this computer in when they
        // reopen.
        m_roomsThatRefused.removeIf([this](const Endpoint& where) {
            return std::ranges::count(m_finder.roomsAtAllAddresses(), where, &DiscoveredRoom::where) == 0;
        });
        emit changed();
    });
}

bool ClassSearch::hasClassToFind(const Classes& classes) {
    return !classesAttendedHere(classes).isEmpty();
}

bool ClassSearch::hasBeenInARoom(const Classes& classes) {
    return !lastAddressesOfRooms(classes).isEmpty();
}

QList<ClassSearch::Found> ClassSearch::rooms() const {
    const QList<SchoolClass> attended = classesAttendedHere(m_classes);
    QList<Found> found;
    for (const DiscoveredRoom& room : m_finder.roomsAtAllAddresses()) {
        const auto group = std::ranges::find(attended, room.publicInfo.id, &SchoolClass::roomId);
        if (!room.publicInfo.game)
            found << Found{room, group == attended.end() ? QString() : group->id};
    }
    std::ranges::stable_partition(found, [this](const Found& each) {
        return m_classes.current() && each.classId == m_classes.current()->id;
    });
    return found;
}

std::optional<ClassSearch::Found> ClassSearch::roomToEnter() const {
    for (const Found& each : rooms())
        if (!each.classId.isEmpty() && !m_roomsThatRefused.contains(each.room.where))
            return each;
    return std::nullopt;
}

} // namespace puntigato::net
