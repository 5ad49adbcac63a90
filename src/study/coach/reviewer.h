#pragma once

#include "engine/coach/coach.h"
#include "play/worker.h"

namespace puntigato {

/// Reviews a game in the background, and can be stopped and started again.
class Reviewer : public QObject {
    Q_OBJECT

public:
    enum class State {
        Running,
        Stopped,
        Done,
        Deepening, ///< It was done, and is proving earlier moves.
    };

    State state() const { return m_state; }
    const coach::Review& review() const { return m_review; }
    /// Whether it was opened with just these moves.
    bool isOf(const GameRecord& record) const;

    /// Forgets the last review. It is yet to be started.
    void open(const GameRecord& record);
    /// Takes over a review that is done, so that it need not be made again.
    void adopt(const Reviewer& other);
    void start();
    /// Whether it is done, with moves that more time might prove.
    bool canDeepen() const;
    /// Thinks twice as long as the last time.
    void deepen();
    void stop();
    /// Stops, and lets go of the coach.
    void close();

signals:
    void changed();
    void finished();

private:
    void finish();

    std::optional<GameRecord> m_record;
    coach::CoachPtr m_coach;
    coach::Review m_review;
    State m_state = State::Stopped;
    std::chrono::milliseconds m_lastTime{};
    Worker m_worker;
};

} // namespace puntigato
