#pragma once

#include "play/referee/referee.h"

#include <QElapsedTimer>
#include <QTimer>

namespace puntigato {

/// Runs the clocks of a timed game, in which a player who runs out of time loses. Only people have a clock.
/// No clock runs before the first move, during a pause or in a network game. Each move adds a fixed time, the
/// increment, to its player's clock. Undoing the move takes that time away again.
class GameClock : public QObject {
    Q_OBJECT

public:
    using Duration = std::chrono::milliseconds;

    GameClock(Referee& referee, QObject* parent);

    /// The seat's remaining time. Empty if the seat has no clock.
    std::optional<Duration> timeLeft(Seat seat) const;

signals:
    /// Emitted when the time to display may have changed.
    void ticked();

private:
    /// Stops the running clock, and stores its remaining time in the match.
    void stopRunningClock();
    /// For each seat, the total time that its moves have added to its clock. Undone moves do not count.
    std::map<Seat, Duration> incrementsEarned() const;
    /// Adds `TimeControl::increment` to a seat's clock for each new move by that seat, and subtracts it for
    /// each move that was undone.
    void applyIncrements();
    void updateClocks();
    void tick();

    Referee& m_referee;
    std::optional<Seat> m_runningSeat;          ///< The seat whose clock is running.
    std::map<Seat, Duration> m_incrementsGiven; ///< The total increment added to each clock so far.
    QElapsedTimer m_stopwatch;                  ///< The time since the running clock was started.
    QTimer m_nextTickTimer{this};
};

/// Formats a time as "2:05", rounded up to whole seconds.
QString formatClockTime(GameClock::Duration left);

} // namespace puntigato
