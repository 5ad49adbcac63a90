#include "people/ladder/quick_review.h"

#include "engine/coach/stages.h"
#include "study/coach/learners.h"
#include "study/coach/shared_coach.h"
#include "study/course/remedy.h"

namespace puntigato {

QuickReview::QuickReview(const OpenGames& games, People& people) : m_people(people) {
    connect(&games, &OpenGames::gameEnded, this, &QuickReview::start);
}

const Unit* QuickReview::recommendedLessonFor(const Match& match, coach::Stage stage) const {
    return match.header == m_lastEndedGame && m_lessons.contains(stage) ? m_lessons.at(stage) : nullptr;
}

void QuickReview::start(const Match& match) {
    constexpr std::chrono::milliseconds timeLimit(800);
    if (match.setup.seats() != 2 || !match.personHasMoved())
        return;
    m_lastEndedGame = match.header;
    m_lessons.clear();
    m_worker.start([=, this, coach = sharedCoach()](const Worker::JobContext& context) {
        const coach::StagedReview review(match.record,
                                         coach->review(match.record, context.budget(timeLimit)));
        std::map<coach::Stage, const Unit*> lessonOfStage;
        for (const coach::Stage stage : coach::allStages)
            lessonOfStage[stage] =
                lessonForReview(match.record, review.atStage(stage), pliesOfLearners(match));
        context.deliver([=, this] {
            m_people.noteMistakes(match, review);
            m_lessons = lessonOfStage;
            emit reviewFinished();
        });
    });
}

} // namespace puntigato
