#include "model/play/turn_timer.h"

#include <QScopedValueRollback>

namespace puntigato {

TurnTimer::TurnTimer(Referee& referee, QObject* parent, std::chrono::milliseconds second)
    : QObject(parent), m_referee(referee) {
    m_timer.setInterval(second);
    connect(&m_timer, &QTimer::timeout, this, &TurnTimer::tick);
    connect(&referee, &Referee::gameStarted, this, [this] {
        m_expiriesInARow = 0;
        restart();
    });
    connect(&referee, &Referee::recordChanged, this, &TurnTimer::restart);
    connect(&referee, &Referee::playersChanged, this, [this] {
        if (m_left == 0 || m_referee.match().mover().isMachine()) // A new name buys no time.
            restart();
    });
    connect(&referee, &Referee::positionChanged, this, &TurnTimer::update);
    connect(&referee, &Referee::moved, this, [this](const Ply& ply) {
        if (!m_expiring && !m_referee.setup().players[ply.seat].isMachine()) {
            m_expiriesInARow = 0;
            restart();
        }
    });
}

void TurnTimer::setLimit(int seconds) {
    if (std::exchange(m_limit, seconds) == seconds)
        return;
    m_expiriesInARow = 0;
    restart();
}

void TurnTimer::setHeld(bool held) {
    m_held = held;
    update();
}

void TurnTimer::restart() {
    const Match& match = m_referee.match();
    const bool personsTurn = m_referee.hasGame() && !match.position().isOver() && !match.mover().isMachine();
    // A move played after an undo would discard those that can still be redone.
    m_left = personsTurn && !m_referee.canRedo() && m_expiriesInARow < patience ? m_limit : 0;
    update();
}

void TurnTimer::tick() {
    if (--m_left > 0) {
        emit changed();
        return;
    }
    ++m_expiriesInARow;
    const QScopedValueRollback expiring(m_expiring, true);
    const Seat seat = m_referee.shown()->turn();
    if (m_referee.playForPerson())
        emit expired(seat);
    update();
}

void TurnTimer::update() {
    if (m_left > 0 && !m_held && !m_referee.isLookingBack())
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

} // namespace puntigato
