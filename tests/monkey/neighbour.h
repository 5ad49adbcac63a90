#pragma once

#include "support/rooms.h"

namespace puntigato::test {

/// Another computer on the monkey's network, which does at random whatever a host or a guest can.
class Neighbour {
public:
    explicit Neighbour(Random& random) : m_random(random) {}

    /// Opens a room, usually for this class and sometimes for a game, and returns the room.
    net::Room open(const SchoolClass& group);
    void join(const net::Room& room);
    /// Whether this computer is in that room, or will return to it when it is switched on again.
    bool isIn(const net::Room& room) const;
    /// The room that this computer hosts, if any.
    std::optional<net::Room> hostedRoom() const;
    bool isToMove() const {
        return m_station && m_station->isAtTable() && m_station->referee().awaitsPerson();
    }
    /// Does one random action. Returns a description for the trail, such as "moves", or an empty text if it
    /// did nothing.
    QString act();

private:
    QString teach(net::ClassHost& room);
    QString dealRound(net::ClassHost& room);
    QString attend(net::ClassGuest& pupil);
    QString play();
    bool oneIn(int times) { return m_random.below(times) == 0; }

    Random& m_random;
    QString m_code; ///< The code of the room that it last opened or joined.
    std::optional<Sandbox> m_home;
    std::optional<Station> m_station; ///< Empty while the computer is switched off.
};

} // namespace puntigato::test
