#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/stages.h"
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
        Deepening, ///< The review was done, and more of its moves are being proved.
    };

    State state() const { return m_state; }
    /// The review as far as it has got. It is not adapted to any stage.
    const coach::Review& review() const { return m_review; }
    /// The review as it was when it last finished, for each stage. It is empty until then.
    const coach::StagedReview& finishedReview() const { return m_finishedReview; }
    /// Whether the reviewer was opened with the same start and the same moves as `record`.
    bool isReviewOf(const GameRecord& record) const;

    /// Forgets the last review, and sets the game that `start` will review.
    void open(const GameRecord& record);
    /// Copies the other reviewer's review if it is done, so that it need not be made again.
    void copyReviewFrom(const Reviewer& other);
    void start();
    /// Whether the review is done, and has moves that more time might prove.
    bool canDeepen() const;
    /// Proves more of the review, with twice as much time as the last search had.
    void deepenReview();
    void stop();
    /// Stops, and releases the shared coach so that its memory can be freed.
    void close();

signals:
    void changed();
    void finished();

private:
    /// Called by a job, on its thread, with the review that it has made.
    void finishJob(const Worker::JobContext& context, const GameRecord& record, coach::Review review);

    std::optional<GameRecord> m_record;
    coach::CoachPtr m_coach;
    coach::Review m_review;
    coach::StagedReview m_finishedReview;
    State m_state = State::Stopped;
    std::chrono::milliseconds m_lastTimeLimit{};
    Worker m_worker;
};

} // namespace puntigato
