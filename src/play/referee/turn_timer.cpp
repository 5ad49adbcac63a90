#include "play/referee/turn_timer.h"

#include <QScopedValueRollback>

namespace puntigato {

TurnTimer::TurnTimer(Referee& referee, QObject* parent, std::chrono::milliseconds tickInterval)
    : QObject(parent), m_referee(referee) {
    m_countdownTimer.setInterval(tickInterval);
    connect(&m_countdownTimer, &QTimer::timeout, this, &TurnTimer::tick);
    connect(&m_referee, &Referee::gameStarted, this, [this] {
        m_timeoutsInARow = 0;
        restartCountdown();
    });
    connect(&m_referee, &Referee::recordChanged, this, &TurnTimer::restartCountdown);
    connect(&m_referee, &Referee::playersChanged, this, [this] {
        // Renaming a player must not restart the countdown.
        if (m_secondsLeft == 0 || !m_referee.awaitsPerson())
            restartCountdown();
    });
    connect(&m_referee, &Referee::pauseChanged, this, &TurnTimer::startOrStopCountdown);
    connect(&m_referee, &Referee::moved, this, [this](const Ply& ply) {
        if (!m_isPlayingForPerson && m_referee.isHere(ply.seat)) {
            m_timeoutsInARow = 0;
            restartCountdown();
        }
    });
}

void TurnTimer::setLimit(int seconds) {
    if (std::exchange(m_limitInSeconds, seconds) == seconds)
        return;
    m_timeoutsInARow = 0;
    restartCountdown();
}

void TurnTimer::setLookingBack(bool lookingBack) {
    if (std::exchange(m_isLookingBack, lookingBack) != lookingBack)
        startOrStopCountdown();
}

void TurnTimer::restartCountdown() {
    // Do not count down after an undo, since an automatic move would discard the moves that can still be
    // redone.
    m_secondsLeft = m_referee.awaitsPerson() && !m_referee.canRedo() && m_timeoutsInARow < maxTimeoutsInARow
                        ? m_limitInSeconds
                        : 0;
    startOrStopCountdown();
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
    startOrStopCountdown();
}

void TurnTimer::startOrStopCountdown() {
    if (m_secondsLeft > 0 && !m_referee.isPaused() && !m_isLookingBack)
        m_countdownTimer.start();
    else
        m_countdownTimer.stop();
    emit changed();
}

} // namespace puntigato
