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
    /// `second` is the length of one step of the countdown, which tests shorten.
    TurnTimer(Referee& referee, QObject* parent, std::chrono::milliseconds second = std::chrono::seconds(1));

    /// A limit of 0 turns the timer off.
    void setLimit(int seconds);
    void setLookingBack(bool lookingBack);
    /// Empty when no time is being counted.
    std::optional<int> secondsLeft() const {
        return m_secondsLeft > 0 ? std::optional(m_secondsLeft) : std::nullopt;
    }
    /// Whether the timer has stopped after several timeouts in a row, and is waiting for someone to move.
    bool isSuspendedAfterTimeouts() const {
        return m_expiriesInARow >= mostExpiriesInARow && !m_referee.match().position().isOver();
    }

signals:
    void changed();
    /// The seat's time ran out. Emitted after the move that was played for the seat.
    void expired(puntigato::Seat seat);

private:
    static constexpr int mostExpiriesInARow = 3;

    void restart();
    void tick();
    void update();

    Referee& m_referee;
    QTimer m_timer{this};
    int m_limitInSeconds = 0;
    int m_secondsLeft = 0;
    int m_expiriesInARow = 0;
    bool m_isPlayingForPerson = false; ///< True while a move is being played for a person.
    bool m_isLookingBack = false;
};

} // namespace puntigato
