#pragma once

#include "model/people/people.h"
#include "ui/course/exercise_page.h"
#include "ui/preferences.h"

namespace puntigato {

class LearnPage;
class ReviewPage;

/// The pages of the course and the review, and the way between them. Each is made, and the course
/// is read, only when it is first wanted.
class StudyNavigator : public QObject {
    Q_OBJECT

public:
    /// The pages are made children of `window`, which must delete them before this object goes.
    StudyNavigator(QWidget& window, People& people, const Preferences& preferences, const Actions& actions)
        : m_window(window), m_people(people), m_preferences(preferences), m_actions(actions) {}

    void openCourse();
    void openUnit(const Unit& unit) { openUnitFrom(unit, ExercisePage::Origin::Course); }
    void openTask(const Unit& unit) { openUnitFrom(unit, ExercisePage::Origin::Class); }
    /// One that somebody made.
    void openExercise(const Match& match) { openUnitFrom(unitOf(match), ExercisePage::Origin::Home); }
    void openReview(const Match& match);

signals:
    void pageRequested(puntigato::Page* page);
    void gameRequested();

private:
    void openUnitFrom(const Unit& unit, ExercisePage::Origin origin);

    QWidget& m_window;
    People& m_people;
    const Preferences& m_preferences;
    const Actions& m_actions;
    std::optional<Practice> m_ofExercises;
    std::optional<Practice> m_ofReviews;
    std::optional<Practice> m_ofReviewedGames;
    LearnPage* m_learn = nullptr;
    ExercisePage* m_exercise = nullptr;
    ReviewPage* m_review = nullptr;
};

} // namespace puntigato
