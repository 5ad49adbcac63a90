#pragma once

#include "play/referee/referee.h"

#include <QElapsedTimer>
#include <QTimer>

namespace puntigato {

/// Runs the clocks of a timed game, in which a player who runs out of time loses. Only people have a clock.
/// No clock runs before the first move, during a pause or in a room's game. Undoing a move takes away the
/// increment that the move earned.
class GameClock : public QObject {
    Q_OBJECT

public:
    using Duration = std::chrono::milliseconds;

    GameClock(Referee& referee, QObject* parent);

    /// The seat's remaining time. Empty if the seat has no clock.
    std::optional<Duration> left(Seat seat) const;

signals:
    /// The time to display may have changed.
    void ticked();

private:
    /// Stops the running clock, and stores its remaining time in the match.
    void stopRunningClock();
    /// For each seat, the sum of the increments for its moves that have not been undone.
    std::map<Seat, Duration> incrementsEarned() const;
    /// Adjusts each clock by the difference between the increments that it has earned and has been given.
    void settleIncrements();
    void update();
    void tick();

    Referee& m_referee;
    std::optional<Seat> m_running;       ///< The seat whose clock is running.
    std::map<Seat, Duration> m_credited; ///< The increments that each clock has been given.
    QElapsedTimer m_stopwatch;           ///< The time since the running clock was started.
    QTimer m_timer{this};
};

/// Formats a time as "2:05", rounded up to whole seconds.
QString clockFace(GameClock::Duration left);

} // namespace puntigato
