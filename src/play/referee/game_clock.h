#pragma once

#include "play/referee/referee.h"

#include <QElapsedTimer>
#include <QTimer>

namespace puntigato {

/// Runs the clocks of a game that has them: whoever runs out loses. Only people have one. None runs before
/// the first move, during a pause or in a room's game. A move that is undone gives its increment back.
class GameClock : public QObject {
    Q_OBJECT

public:
    using Duration = std::chrono::milliseconds;

    GameClock(Referee& referee, QObject* parent);

    /// Empty for a seat with no clock.
    std::optional<Duration> left(Seat seat) const;

signals:
    /// A clock shows another second.
    void ticked();

private:
    void charge();
    /// By seats, for the moves that stand on the board.
    std::map<Seat, Duration> incrementsEarned() const;
    void settleIncrements();
    void update();
    void tick();

    Referee& m_referee;
    std::optional<Seat> m_running;
    std::map<Seat, Duration> m_credited; ///< The increments that each clock has been given.
    QElapsedTimer m_since;
    QTimer m_timer{this};
};

/// "2:05". A second counts until it is over.
QString clockFace(GameClock::Duration left);

} // namespace puntigato
