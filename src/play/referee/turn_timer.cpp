#include "play/referee/turn_timer.h"

#include <QScopedValueRollback>

namespace puntigato {

TurnTimer::TurnTimer(Referee& referee, QObject* parent, std::chrono::milliseconds tickInterval)
    : QObject(parent), m_referee(referee) {
    m_timer.setInterval(tickInterval);
    connect(&m_timer, &QTimer::timeout, this, &TurnTimer::tick);
    connect(&m_referee, &Referee::gameStarted, this, [this] {
        m_timeoutsInARow = 0;
        restart();
    });
    connect(&m_referee, &Referee::recordChanged, this, &TurnTimer::restart);
    connect(&m_referee, &Referee::playersChanged, this, [this] {
        // Renaming a player must not restart the countdown.
        if (m_secondsLeft == 0 || !m_referee.awaitsPerson())
            restart();
    });
    connect(&m_referee, &Referee::pauseChanged, this, &TurnTimer::update);
    connect(&m_referee, &Referee::moved, this, [this](const Ply& ply) {
        if (!m_isPlayingForPerson && m_referee.isHere(ply.seat)) {
            m_timeoutsInARow = 0;
            restart();
        }
    });
}

void TurnTimer::setLimit(int seconds) {
    if (std::exchange(m_limitInSeconds, seconds) == seconds)
        return;
    m_timeoutsInARow = 0;
    restart();
}

void TurnTimer::setLookingBack(bool lookingBack) {
    if (std::exchange(m_isLookingBack, lookingBack) != lookingBack)
        update();
}

void TurnTimer::restart() {
    // Do not count down after an undo, since an automatic move would discard the moves that can still be
    // redone.
    m_secondsLeft = m_referee.awaitsPerson() && !m_referee.canRedo() && m_timeoutsInARow < mostTimeoutsInARow
                        ? m_limitInSeconds
                        : 0;
    update();
}

void TurnTimer::tick() {
    if (--m_secondsLeft > 0) {
        emit changed();
        return;
    }
    ++m_timeoutsInARow;
    const QScopedValueRollback expiring(m_isPlayingForPerson, true);
    const Seat seat = m_referee.position()->turn();
    if (m_referee.playForPerson())
        emit expired(seat);
    update();
}

void TurnTimer::update() {
    if (m_secondsLeft > 0 && !m_referee.isPaused() && !m_isLookingBack)
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

} // namespace puntigato
