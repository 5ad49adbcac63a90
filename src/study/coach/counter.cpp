#include "study/coach/counter.h"

#include "study/coach/shared_coach.h"

namespace puntigato {

coach::Survey Counter::completed(coach::Survey survey, const PositionPtr& position) {
    if (position == m_position) {
        survey.count = m_count;
        return survey;
    }
    m_worker.cancel();
    m_position = position;
    m_count = survey.count;
    if (!m_count || m_count->state != coach::Count::State::Open || !survey.hasLongRun())
        return survey;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, position](const Worker::Errand& errand) {
        errand.deliver([this, count = coach->count(*position, errand.budget(coach::Coach::hintTime))] {
            m_count = count;
            emit proved();
        });
    });
    return survey;
}

void Counter::rest() {
    m_worker.cancel();
    m_position.reset();
    m_coach.reset();
}

} // namespace puntigato
