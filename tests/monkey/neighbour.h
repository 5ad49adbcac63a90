#pragma once

#include "support/rooms.h"

namespace puntigato::test {

/// Another computer on the monkey's loopback address, which does at random whatever a host or a guest can.
class Neighbour {
public:
    explicit Neighbour(Random& random) : m_random(random) {}

    /// Returns the room that it has opened, for a game or for that class.
    const net::Host& open(const SchoolClass& group);
    void join(const net::Room& room);
    void act();

private:
    void teach(net::ClassHost& room);
    void play();

    Random& m_random;
    std::optional<Sandbox> m_home;
    std::optional<Station> m_station;
};

} // namespace puntigato::test
