#include "study/coach/control_finder.h"

#include "study/coach/shared_coach.h"

namespace puntigato {

coach::ChainSurvey ControlFinder::withController(coach::ChainSurvey survey, const PositionPtr& position) {
    if (position == m_position) {
        survey.count = m_count;
        return survey;
    }
    m_worker.cancel();
    m_position = position;
    m_count = survey.count;
    if (!m_count || m_count->state != coach::LongChainCount::State::Open || !survey.hasLongChainOrLoop())
        return survey;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, position](const Worker::JobContext& context) {
        context.deliver(
            [this, count = coach->countLongChains(*position, context.budget(coach::Coach::hintTime))] {
                m_count = count;
                emit searchFinished();
            });
    });
    return survey;
}

void ControlFinder::close() {
    m_worker.cancel();
    m_position.reset();
    m_coach.reset();
}

} // namespace puntigato
