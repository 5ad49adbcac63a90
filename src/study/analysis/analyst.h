#pragma once

#include "engine/coach/coach.h"
#include "play/worker.h"

#include <QTimer>

namespace puntigato {

/// Values every move of a position in the background, on all cores.
class Analyst : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds usualTime{5};
    static constexpr std::size_t usualLines = 3;

    Analyst();

    const PositionPtr& position() const { return m_position; }
    const coach::Ranking& ranking() const { return m_ranking; }
    bool isThinking() const { return m_poll.isActive(); }
    /// False for the first instant of a position, in which a view does better to stand still than to flicker.
    bool hasSpoken() const { return m_hasSpoken; }
    /// Whether more time could prove more.
    bool canThinkOn() const;

    /// Forgets the last position, and thinks for the usual time.
    void examine(PositionPtr position);
    /// Until it is stopped, or all is proved. A week is as good as no limit, and lets a test's clock end it.
    void thinkOn() { start(std::chrono::weeks(1)); }
    void stop();
    /// Stops, and lets go of the coach.
    void close();

signals:
    void changed();

private:
    /// The search reports far more often than the eye can follow, so only its last word is kept.
    struct Mailbox {
        std::mutex mutex;
        std::optional<coach::Ranking> latest;
    };

    void start(std::chrono::milliseconds time);
    void collect();

    PositionPtr m_position;
    coach::CoachPtr m_coach;
    coach::Ranking m_ranking;
    bool m_hasSpoken = false;
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_poll;
    Worker m_worker;
};

} // namespace puntigato
