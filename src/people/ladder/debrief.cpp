#include "people/ladder/debrief.h"

#include "study/coach/learners.h"
#include "study/coach/shared_coach.h"
#include "study/course/remedy.h"

namespace puntigato {

Debrief::Debrief(const OpenGames& games, People& people) : m_people(people) {
    connect(&games, &OpenGames::gameEnded, this, &Debrief::start);
}

void Debrief::start(const Match& match) {
    constexpr std::chrono::milliseconds patience(800);
    if (match.setup.seats() != 2 || !match.personHasMoved())
        return;
    m_ended = match.header;
    m_lesson = nullptr;
    m_worker.start([=, this, coach = sharedCoach()](const Worker::Errand& errand) {
        errand.deliver([=, this, review = coach->review(match.record, errand.budget(patience))] {
            m_people.noteMistakes(match, review);
            m_lesson = lessonFor(match.record, review, pliesOfLearners(match));
            emit found();
        });
    });
}

} // namespace puntigato
