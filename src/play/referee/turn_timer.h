#pragma once

#include "play/referee/referee.h"

#include <QTimer>

namespace puntigato {

/// Limits how long a person may think about a move. The rules allow no pass, so when the time runs out the
/// machine plays a move for the person, who can undo it. After a few timeouts in a row the timer assumes that
/// the players have left, and waits until someone moves. The countdown stops during a pause, and while the
/// person looks back at earlier moves.
class TurnTimer : public QObject {
    Q_OBJECT

public:
    /// `tickInterval` is the real time that one second of the countdown takes. Tests shorten it.
    TurnTimer(Referee& referee, QObject* parent,
              std::chrono::milliseconds tickInterval = std::chrono::seconds(1));

    /// Sets the time allowed for each move. A limit of 0 turns the timer off.
    void setLimit(int seconds);
    /// Tells the timer whether an earlier position is on screen, which pauses the countdown.
    void setLookingBack(bool lookingBack);
    /// The seconds that the person has left for this move. Empty if there is no countdown.
    std::optional<int> secondsLeft() const {
        return m_secondsLeft > 0 ? std::optional(m_secondsLeft) : std::nullopt;
    }
    /// Whether the timer has stopped after several timeouts in a row, and is waiting for someone to move.
    bool isSuspendedAfterTimeouts() const {
        return m_timeoutsInARow >= maxTimeoutsInARow && !m_referee.match().position().isOver();
    }

signals:
    void changed();
    /// Emitted when the seat's time has run out, after the machine has played a move for the seat.
    void expired(puntigato::Seat seat);

private:
    static constexpr int maxTimeoutsInARow = 3;

    void restartCountdown();
    void tick();
    void startOrStopCountdown();

    Referee& m_referee;
    QTimer m_countdownTimer{this};
    int m_limitInSeconds = 0;
    int m_secondsLeft = 0;
    int m_timeoutsInARow = 0;
    /// True while `tick` has the machine move for a person whose time ran out.
    bool m_isPlayingForPerson = false;
    bool m_isLookingBack = false;
};

} // namespace puntigato
