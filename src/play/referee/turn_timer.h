#pragma once

#include "play/referee/referee.h"

#include <QTimer>

namespace puntigato {

/// Limits how long a person may think. The rules allow no pass, so when time runs out a plain move
/// is played for them, which can be undone. After a few of those in a row it takes the table to be
/// empty, and waits for someone to move. It stands still during a pause, and while they look back.
class TurnTimer : public QObject {
    Q_OBJECT

public:
    /// Tests shorten the `second`.
    TurnTimer(Referee& referee, QObject* parent, std::chrono::milliseconds second = std::chrono::seconds(1));

    /// 0 turns it off.
    void setLimit(int seconds);
    void setLookingBack(bool lookingBack);
    /// Empty when no time is being counted.
    std::optional<int> secondsLeft() const { return m_left > 0 ? std::optional(m_left) : std::nullopt; }
    /// Whether it has taken the table to be empty.
    bool isWaiting() const { return m_expiriesInARow >= patience && !m_referee.match().position().isOver(); }

signals:
    void changed();
    /// After the move that was played for this seat.
    void expired(puntigato::Seat seat);

private:
    static constexpr int patience = 3;

    void restart();
    void tick();
    void update();

    Referee& m_referee;
    QTimer m_timer{this};
    int m_limit = 0;
    int m_left = 0;
    int m_expiriesInARow = 0;
    bool m_expiring = false;
    bool m_isLookingBack = false;
};

} // namespace puntigato
