#include "ui/window/study_navigator.h"

#include "ui/course/learn_page.h"
#include "ui/review/review_page.h"

namespace puntigato {

void StudyNavigator::openCourse() {
    if (!m_learn) {
        m_learn = new LearnPage(m_people, m_actions, &m_window);
        connect(m_learn, &LearnPage::unitRequested, this, &StudyNavigator::openUnit);
    }
    emit pageRequested(m_learn);
}

void StudyNavigator::openReview(const Match& match) {
    if (!m_review) {
        m_review = new ReviewPage(m_people, m_ofReviewedGames.emplace(), m_ofReviews.emplace(), m_preferences,
                                  m_actions, &m_window);
        connect(m_review, &StudyPage::backRequested, this, &StudyNavigator::gameRequested);
        connect(m_review, &ReviewPage::lessonRequested, this,
                [this](const Unit& lesson) { openUnitFrom(lesson, ExercisePage::Origin::Review); });
    }
    m_review->open(match);
    emit pageRequested(m_review);
}

void StudyNavigator::openUnitFrom(const Unit& unit, ExercisePage::Origin origin) {
    if (!m_exercise) {
        m_exercise = new ExercisePage(m_people, m_ofExercises.emplace(), m_preferences, m_actions, &m_window);
        connect(m_exercise, &StudyPage::backRequested, this, [this] {
            switch (m_exercise->origin()) {
            case ExercisePage::Origin::Course: return openCourse();
            case ExercisePage::Origin::Review: return emit pageRequested(m_review);
            case ExercisePage::Origin::Home: return m_actions.goHome->trigger();
            case ExercisePage::Origin::Class: return m_actions.myClass->trigger();
            }
        });
    }
    m_exercise->open(unit, origin);
    emit pageRequested(m_exercise);
}

} // namespace puntigato
