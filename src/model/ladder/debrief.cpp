#include "model/ladder/debrief.h"

#include "model/coach/learners.h"
#include "model/coach/shared_coach.h"
#include "model/course/remedy.h"

namespace puntigato {

void Debrief::start(const Match& match) {
    constexpr std::chrono::milliseconds patience(800);
    m_lesson = nullptr;
    m_isWanted = true;
    m_worker.start([=, this, coach = sharedCoach()](const Worker::Errand& errand) {
        errand.deliver([=, this, review = coach->review(match.record, errand.budget(patience))] {
            m_people.noteMistakes(match, review);
            if (!m_isWanted)
                return;
            m_lesson = lessonFor(match.record, review, pliesOfLearners(match));
            emit found();
        });
    });
}

void Debrief::clear() {
    m_lesson = nullptr;
    m_isWanted = false;
}

} // namespace puntigato
