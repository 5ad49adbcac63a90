#include "model/coach/reviewer.h"

#include "model/coach/shared_coach.h"

namespace puntigato {

const coach::Comment* Reviewer::commentOn(int ply) const {
    return ply >= m_review.pending && ply < std::ssize(m_review.comments) ? &m_review.comments[ply] : nullptr;
}

void Reviewer::open(const GameRecord& record) {
    m_worker.cancel();
    m_record = record;
    m_review = {};
    m_state = State::Stopped;
}

void Reviewer::start() {
    if (!m_record)
        return;
    const GameRecord record = *m_record;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, record](const Worker::Errand& errand) {
        coach->review(record, errand.budget(coach::Coach::reviewTime), [&](const coach::Review& part) {
            errand.deliver([this, part] {
                if (!m_review.comments.empty() && part.pending >= m_review.pending)
                    return; // A review that was stopped is still catching up.
                m_review = part;
                emit changed();
            });
        });
        errand.deliver([this] {
            m_state = State::Done;
            emit finished();
        });
    });
    m_state = State::Running;
    emit changed();
}

void Reviewer::stop() {
    m_worker.cancel();
    if (m_state == State::Running)
        m_state = State::Stopped;
    emit changed();
}

void Reviewer::close() {
    stop();
    m_coach.reset();
}

} // namespace puntigato
