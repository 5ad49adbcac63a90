#pragma once

#include "engine/coach/coach.h"
#include "play/worker.h"

#include <QTimer>

namespace puntigato {

/// Values every move of a position in the background, on all cores.
class Analyst : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds defaultThinkingTime{5};
    static constexpr std::size_t defaultLineCount = 3;

    Analyst();

    const PositionPtr& position() const { return m_position; }
    const coach::Ranking& ranking() const { return m_ranking; }
    bool isThinking() const { return m_pollTimer.isActive(); }
    /// False for a moment after `analysePosition`, while the first values are being found. Until it is true,
    /// a view should keep what it shows, to avoid flicker.
    bool isReadyToShow() const { return m_isReadyToShow; }
    /// Whether searching for longer could prove more of the moves' margins.
    bool canThinkMore() const;

    /// Discards the last ranking, and starts valuing the moves of `position` for `defaultThinkingTime`.
    void analysePosition(PositionPtr position);
    /// Goes on searching until `stop` is called or every move is proved. The time limit is a week rather than
    /// infinite, so that a test can end the search by advancing its clock.
    void thinkMore() { start(std::chrono::weeks(1)); }
    void stop();
    /// Stops, and releases the shared coach so that its memory can be freed.
    void close();

signals:
    void changed();

private:
    /// Holds the search's latest report until the timer collects it. The search reports far more often than
    /// the display needs.
    struct Mailbox {
        std::mutex mutex;
        std::optional<coach::Ranking> latest;
    };

    void start(std::chrono::milliseconds time);
    void takeLatestRanking();

    PositionPtr m_position;
    coach::CoachPtr m_coach;
    coach::Ranking m_ranking;
    bool m_isReadyToShow = false;
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_pollTimer;
    Worker m_worker;
};

} // namespace puntigato
