#pragma once

#include "support/rooms.h"

namespace puntigato::test {

/// Another computer on the monkey's network, which does at random whatever a host or a guest can.
class Neighbour {
public:
    explicit Neighbour(Random& random) : m_random(random) {}

    /// Returns the room that it has opened, for a game or for that class.
    net::Room open(const SchoolClass& group);
    void join(const net::Room& room);
    /// Whether it is in that room, or will be when it has been switched on again.
    bool isIn(const net::Room& room) const;
    /// Empty unless it is the host of one.
    std::optional<net::Room> hostedRoom() const;
    bool isToMove() const {
        return m_station && m_station->isAtTable() && m_station->referee().awaitsPerson();
    }
    /// Returns what it has done, such as "moves"; empty if there was nothing to do.
    QString act();

private:
    QString teach(net::ClassHost& room);
    QString dealRound(net::ClassHost& room);
    QString attend(net::ClassGuest& pupil);
    QString play();
    bool oneIn(int times) { return m_random.below(times) == 0; }

    Random& m_random;
    QString m_code; ///< That of its room.
    std::optional<Sandbox> m_home;
    std::optional<Station> m_station; ///< Empty while it is dead.
};

} // namespace puntigato::test
