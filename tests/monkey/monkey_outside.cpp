// What happens to the monkey's window from outside: rooms and the passing of time. Both go on while a dialog
// is open.
#include "monkey/monkey.h"

#include <QLineEdit>
#include <QPushButton>

namespace puntigato::test {

using namespace std::chrono_literals;

/// Opens a room, or joins a neighbour's room. If the window is already in a room, it goes to the room's page
/// or leaves the room.
void Monkey::goOnline() {
    m_trail.note("go online");
    const WindowDriver& driver = m_app->driver();
    if (m_app->isInRoom() && driver.shows("leave") && oneIn(2))
        return driver.find<QPushButton>("leave").click();
    if (auto* open = m_app->page().findChild<QPushButton*>("classRoom"); open && !m_app->isInRoom())
        return open->click();
    m_app->trigger("network");
    if (!driver.shows("join"))
        return;
    if (oneIn(4))
        return driver.find<QPushButton>("openRoom").click();
    const net::Room room = m_neighbours.front().open(m_props.anyClass());
    driver.find<QLineEdit>("address").setText(net::Endpoint{ownLoopback().address, room.port}.text());
    driver.find<QLineEdit>("code").setText(oneIn(8) ? "000000" : room.code);
    driver.find<QPushButton>("join").click();
    m_world.catchUp();
}

/// Clicks the button on the room's bar, which leads to the room's game, vote or page.
void Monkey::followRoom() {
    if (const WindowDriver& driver = m_app->driver(); driver.shows("goTo"))
        m_hand.click(driver.find("goTo"));
}

void Monkey::letNeighbourAct() {
    const int drawn = m_random.below(2);
    Neighbour& other = m_neighbours.at(1 - drawn);
    Neighbour& neighbour = other.isToMove() && oneIn(2) ? other : m_neighbours.at(drawn);
    const auto ownRoom = roomOpenIn(*m_home);
    const auto room = ownRoom ? ownRoom : m_neighbours.front().hostedRoom();
    if (room && !neighbour.isIn(*room) && (Subject::cover() != Subject::Cover::None || oneIn(4))) {
        const bool isAway = !m_app->isOnRoom() && !m_app->game();
        noteEvent(QString("a neighbour joins ") + (ownRoom ? "the window's room" : "another's room") +
                  (ownRoom && isAway ? ", whose host is on another page," : ""));
        neighbour.join(*room);
    } else if (const QString deed = neighbour.act(); !deed.isEmpty()) {
        noteEvent("a neighbour " + deed);
    }
    if (!oneIn(3)) // Otherwise the room's messages arrive during a later step.
        m_world.catchUp();
}

void Monkey::letTimePass() {
    const GamePtr game = m_app->game();
    const PositionPtr before = game && game->referee().awaitsPerson() ? game->referee().position() : nullptr;
    if (oneIn(4)) {
        noteEvent("minutes pass in one leap");
        m_world.leap((1 + m_random.below(20)) * 1min);
    } else {
        const auto time = m_random.pick(std::array{1s, 2s, 5s, 12s, 12s, 25s, 70s});
        noteEvent(time < 1min ? "seconds pass" : "a minute passes");
        m_world.pass(time);
    }
    if (before && game->isOpen() && game->referee().position() != before)
        m_trail.count(game->match().position().forfeiter() ? "a clock runs out" : "the turn limit runs out");
}

void Monkey::noteEvent(const QString& event) {
    m_trail.note(event);
    m_trail.count(event + " behind " + nameOf(Subject::cover()));
}

} // namespace puntigato::test
