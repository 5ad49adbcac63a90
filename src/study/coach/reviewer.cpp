#include "study/coach/reviewer.h"

#include "study/coach/shared_coach.h"

namespace puntigato {

bool Reviewer::isReviewOf(const GameRecord& record) const {
    return m_record && m_record->hasSamePlayAs(record);
}

void Reviewer::copyReviewFrom(const Reviewer& other) {
    if (other.m_state != State::Done || !other.m_record ||
        (m_state == State::Done && isReviewOf(*other.m_record)))
        return;
    open(*other.m_record);
    m_review = other.m_review;
    m_finishedReview = other.m_finishedReview;
    m_state = State::Done;
}

void Reviewer::open(const GameRecord& record) {
    m_worker.cancel();
    m_record = record;
    m_review = {};
    m_finishedReview = {};
    m_lastTimeLimit = coach::Coach::reviewTime;
    m_state = State::Stopped;
}

void Reviewer::start() {
    if (!m_record)
        return;
    const GameRecord record = *m_record;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, record](const Worker::JobContext& context) {
        const auto showProgress = [&](const coach::Review& part) {
            context.deliver([this, part] {
                if (!m_review.comments.empty() && part.unsearchedPlyCount > m_review.unsearchedPlyCount)
                    // The review was restarted, and has not yet caught up with the results on show, so keep
                    // those.
                    return;
                m_review = part;
                emit changed();
            });
        };
        finishJob(context, record,
                  coach->review(record, context.budget(coach::Coach::reviewTime), showProgress));
    });
    m_state = State::Running;
    emit changed();
}

bool Reviewer::canDeepen() const {
    return m_state == State::Done && m_record && m_record->table().seats == 2 && !m_review.isExact();
}

void Reviewer::deepenReview() {
    constexpr std::chrono::milliseconds maxTimeLimit = std::chrono::minutes(30);
    if (!canDeepen() || !m_record)
        return;
    m_coach = sharedCoach();
    m_lastTimeLimit = std::min(2 * m_lastTimeLimit, maxTimeLimit);
    m_worker.start([this, coach = m_coach, record = *m_record, review = m_review,
                    time = m_lastTimeLimit](const Worker::JobContext& context) {
        const auto showProgress = [&](const coach::Review& part) {
            context.deliver([this, part] {
                m_review = part;
                emit changed();
            });
        };
        finishJob(context, record, coach->deepenReview(record, review, context.budget(time), showProgress));
    });
    m_state = State::Deepening;
    emit changed();
}

void Reviewer::finishJob(const Worker::JobContext& context, const GameRecord& record, coach::Review review) {
    if (*context.stop)
        return;
    context.deliver([this, staged = coach::StagedReview(record, std::move(review))]() mutable {
        m_finishedReview = std::move(staged);
        m_state = State::Done;
        emit finished();
    });
}

void Reviewer::stop() {
    m_worker.cancel();
    if (m_state == State::Running)
        m_state = State::Stopped;
    else if (m_state == State::Deepening)
        m_state = State::Done;
    emit changed();
}

void Reviewer::close() {
    stop();
    m_coach.reset();
}

} // namespace puntigato
